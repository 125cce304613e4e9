import type { Files } from '../../core/program';
import type { LessonData, Task } from '../../core/task';
import { hashOf, isSameCode, newWork, type Work } from '../../core/work';
import type { WorkStore } from '../saved-work/store';
import type { Carried } from './carry-over';

/**
 * Ways of finding out what a program does. False means that the code fails. They throw when
 * aborted, and when they could not find out.
 */
export interface Trials {
  passes(task: Task, files: Files, signal: AbortSignal): Promise<boolean>;
  plays(task: Task, files: Files, signal: AbortSignal): Promise<boolean>;
}

export interface OpeningServices {
  store: WorkStore;
  trials: Trials;
  /** Whether the draft under this key froze the page when it last ran. */
  hasFrozen(key: string): Promise<boolean>;
  /** Nothing if the site has no such lesson. */
  fetchLesson(id: string): Promise<LessonData | undefined>;
  /** Called only when there are changes to carry over, before any trial. */
  load(): Promise<typeof import('./carry-over')>;
}

export type OpeningNotice = { kind: 'lessonChanged' | NonNullable<Carried['notice']> };

export interface Opened {
  work: Work;
  notice?: OpeningNotice;
}

/**
 * A task's draft or, where the learner has not edited it, its starter with their earlier changes.
 * It writes nothing, and rejects if a service does.
 */
export async function openWork(
  task: Task,
  services: OpeningServices,
  signal: AbortSignal,
): Promise<Opened> {
  const stored = await services.store.get(task.key);
  signal.throwIfAborted();
  const starter = hashOf(task.starter);
  if (stored?.edited) {
    const isOutdated = !isSameCode(stored.starter, starter) && task.goals !== undefined;
    return { work: stored, notice: isOutdated ? { kind: 'lessonChanged' } : undefined };
  }
  const { files, notice } = await startingFiles(task, services, signal);
  signal.throwIfAborted();
  const fresh = newWork(task.key, files, task.starter);
  return {
    notice: notice && { kind: notice },
    work: { ...fresh, ...stored, files, sound: files, starter },
  };
}

async function startingFiles(
  task: Task,
  services: OpeningServices,
  signal: AbortSignal,
): Promise<Carried> {
  const before = task.previous;
  const work = before && (await services.store.get(before.key));
  if (!before || !work || hashOf(work.files) === work.starter) return { files: task.starter };
  if (await services.hasFrozen(before.key)) return { files: task.starter, notice: 'usedStarter' };
  const { carryOver } = await services.load();
  return carryOver(task, before, work, services.trials, signal);
}
