// A project's steps each have a record, for their own goals and history, but show one program.
import type { Task } from '../../core/task';
import { displace, newWork, type Work } from '../../core/work';
import type { WorkStore } from '../saved-work/store';

/** The draft that was edited last. */
export function latestDraft(works: (Work | undefined)[]): Work | undefined {
  return works.reduce(
    (latest, work) => (work?.edited && !(latest && latest.savedAt >= work.savedAt) ? work : latest),
    undefined,
  );
}

/**
 * Makes the project's latest draft this step's too, with what the program has stored. An older
 * draft goes into the history.
 */
export async function joinProject(task: Task, store: WorkStore): Promise<void> {
  const prefix = task.assigned?.keyPrefix ?? '';
  const keys = [task.key, ...(task.project ?? []).map((key) => prefix + key)];
  const latest = latestDraft(await Promise.all(keys.map((key) => store.get(key))));
  if (!latest || latest.task === task.key) return;
  const { files, savedAt, storage } = latest;
  await store.update(task.key, (own = newWork(task.key, task.starter, task.starter)) => ({
    ...(own.edited ? displace(own, files, 'replaced') : own),
    files,
    savedAt,
    edited: true,
    ...(storage && { storage }),
  }));
}
