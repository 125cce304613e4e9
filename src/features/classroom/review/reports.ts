// What leaves a review: the spreadsheet of marks, and a pupil's feedback.
import { reviewText } from '../../../i18n/review';
import { asText, asTime, toCsv } from '../../../ui/spreadsheet';
import type { Feedback } from '../../links/format/contents';
import { deadline, lessonOf } from '../assignment';
import { asGivenTo, type Column, hasChanged, statusOf } from './columns';
import { WHOLE_WORK } from './comments';
import type { Entry, Plan } from './entry';
import type { Review } from './review';
import { REVIEW_SEED } from './seed';

export const timeOf = (entry: Entry): Date => new Date(entry.time * 1000);

export function isLate(entry: Entry, plan: Plan | undefined): boolean {
  const due = plan && deadline(plan);
  return due !== undefined && timeOf(entry) > due;
}

export function fullTitle({ lessonTitle, title }: Column): string {
  return lessonTitle ? reviewText().stepInLesson(title, lessonTitle) : title;
}

export const hasGoals = ({ task }: Column): boolean => Boolean(task?.goals?.length);

export function passedCount(entry: Entry, columns: Column[]): number {
  return columns.filter((column) => statusOf(entry, column) === 'passed').length;
}

export function whySetAside({ flaw, assignmentId = '' }: Entry, review: Review): string {
  const { flaws, otherAssignment } = reviewText();
  return flaw ? flaws[flaw] : otherAssignment(review.plans.value.get(assignmentId)?.title ?? '');
}

/** A row for each pupil's latest work, then one for each hand-in that was set aside. */
export function marksCsv(review: Review): string {
  const { csv: words, statuses, waiting } = reviewText();
  const columns = review.columns.value;
  const titles = columns.map((column) => asText(fullTitle(column)));
  const heading = [...words.before, ...titles, ...words.after];

  const rows = review.pupils.value.map(({ latest, earlier }) => {
    const steps = Object.values(latest.steps);
    const changed = columns.filter((column) => hasChanged(latest, column)).map(fullTitle);
    return [
      asText(latest.name),
      asTime(timeOf(latest)),
      isLate(latest, review.plan.value) ? words.yes : words.no,
      passedCount(latest, columns),
      columns.filter(hasGoals).length,
      ...columns
        .map((column) => statusOf(latest, column))
        .map((status) => (status ? statuses[status] : waiting)),
      steps.reduce((sum, { hints }) => sum + hints, 0),
      steps.filter(({ solution }) => solution).length,
      earlier.length + 1,
      asText(review.comments.on(latest, WHOLE_WORK)),
      changed.length > 0 ? words.changed(changed) : '',
    ];
  });
  const setAside = review.setAside.value.map((entry) => [
    asText(entry.name || entry.source),
    ...heading.slice(2).map(() => ''),
    whySetAside(entry, review),
  ]);
  return toCsv([heading, ...rows, ...setAside]);
}

/** The comments on a hand-in, each with the code that it is about. */
export async function feedbackOn(entry: Entry, review: Review): Promise<Feedback> {
  const steps: Feedback['steps'] = [];
  let assets: Feedback['assets'];
  for (const column of review.columns.value) {
    const { key, task } = asGivenTo(entry, column);
    const comment = review.comments.on(entry, key).trim();
    if (!comment) continue;
    const handedIn = await review.programOf(entry.id, key);
    const files = handedIn?.files ?? task?.starter ?? [{ name: 'main.js', text: '' }];
    if (handedIn?.assets) assets = { ...assets, ...handedIn.assets };
    const lesson = Object.keys(task?.assets ?? {}).length > 0 ? lessonOf(key) : undefined;
    steps.push({
      title: fullTitle(column),
      comment,
      program: { seed: REVIEW_SEED, lesson, files: [...files] },
    });
  }
  const comment = review.comments.on(entry, WHOLE_WORK).trim();
  return { name: entry.name, title: review.plan.value?.title ?? '', comment, steps, assets };
}
