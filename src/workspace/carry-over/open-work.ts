import type { Task } from '../../core/task';
import { hashOf, isSameCode, newWork, type Work } from '../../core/work';
import { hasHung } from '../hang-marker';
import type { WorkStore } from '../saved-work/store';
import type { Carried } from './carry-over';

export interface Opened {
  work: Work;
  notice?: Carried['notice'] | 'lessonChanged';
}

/**
 * A task's draft or, where the learner has not edited it, their code from the step before. Merging
 * that has to compile and play it, which can take a while.
 */
export async function openWork(
  task: Task,
  store: WorkStore,
  beforeMerging: () => Promise<void>,
): Promise<Opened> {
  const stored = await store.get(task.key);
  const starter = hashOf(task.starter);
  if (stored?.edited) {
    const isOutdated = !isSameCode(stored.starter, starter) && task.goals !== undefined;
    return { work: stored, notice: isOutdated ? 'lessonChanged' : undefined };
  }
  const { files, notice } = await startingFiles(task, store, beforeMerging);
  const fresh = newWork(task.key, files, task.starter);
  return { notice, work: { ...fresh, ...stored, files, sound: files, starter } };
}

async function startingFiles(
  task: Task,
  store: WorkStore,
  beforeMerging: () => Promise<void>,
): Promise<Carried> {
  const before = task.previous;
  const work = before && (await store.get(before.key));
  if (!before || !work || hashOf(work.files) === work.starter) return { files: task.starter };
  if (hasHung(before.key)) return { files: task.starter, notice: 'usedStarter' };
  await beforeMerging();
  const [{ carryOver }, trials] = await Promise.all([
    import('./carry-over'),
    import('../rehearsal'),
  ]);
  return carryOver(task, before, work, trials);
}
