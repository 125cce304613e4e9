import { type Task, tasksOf } from '../../core/task';
import type { Work } from '../../core/work';
import type { EarlierWork, OpeningServices } from './open-work';

/** A draft that a step's code descends from. */
export interface EarlierDraft {
  step: Task;
  work: Work;
  /** Whether this is the nearest draft of that file, whose changes go forward. */
  isNearest(file: string): boolean;
  /** Whether the file was edited here after every nearer draft, which cannot have those changes. */
  isLate(file: string): boolean;
}

/** The drafts that have a say in what `task` opens with, nearest first. `own` is its own, if edited. */
export async function earlierDrafts(
  task: Task,
  own: Work | undefined,
  earlier: EarlierWork,
  fetchLesson: OpeningServices['fetchLesson'],
): Promise<EarlierDraft[]> {
  const seen: { work: Work; files?: string[] }[] = own ? [{ work: own }] : [];
  const drafts: EarlierDraft[] = [];
  const consider = (step: Task, work: Work, files?: string[]): void => {
    const draft = { step, work, ...standing(work, files, [...seen]) };
    if (hasSay(work, draft)) drafts.push(draft);
    seen.push({ work, files });
  };
  for (const { step, work } of earlier.steps) consider(step, work);
  for (const { id, files, works } of earlier.lessons) {
    if (!works.some((work) => hasSay(work, standing(work, files, seen)))) continue;
    const lesson = await fetchLesson(id);
    for (const step of lesson ? tasksOf(lesson).reverse() : []) {
      const work = works.find((each) => each.task === (task.assigned?.keyPrefix ?? '') + step.key);
      if (work) consider(step, work, files);
    }
  }
  return drafts;
}

type Standing = Pick<EarlierDraft, 'isNearest' | 'isLate'>;

const hasSay = (work: Work, { isNearest, isLate }: Standing): boolean =>
  work.files.some(({ name }) => isNearest(name) || isLate(name));

/** No list of `files` means all of them. */
function standing(
  work: Work,
  files: string[] | undefined,
  nearer: { work: Work; files?: string[] }[],
): Standing {
  const isTaken = (file: string): boolean => files?.includes(file) ?? true;
  const rivals = (file: string): Work[] =>
    nearer.filter((each) => each.files?.includes(file) ?? true).map((each) => each.work);
  const isNearest = (file: string): boolean => isTaken(file) && rivals(file).length === 0;
  return {
    isNearest,
    isLate: (file) =>
      isTaken(file) &&
      !isNearest(file) &&
      rivals(file).every(({ savedAt }) => savedAt < work.savedAt),
  };
}
