import type { Work } from '../../core/work';
import { assetIds } from '../../workspace/saved-work/assets';
import { mergeWork, rebase } from '../../workspace/saved-work/merge-work';
import type { ProgressFile } from '../../workspace/saved-work/progress-format';
import type { SyncedStore } from '../../workspace/saved-work/synced-store';

/**
 * Merges a file's work into the store. Gives a function that takes it out again, sparing whatever
 * has been typed since, and says whether it could.
 */
export async function loadProgress(
  store: SyncedStore,
  file: Pick<ProgressFile, 'work' | 'assets'>,
): Promise<() => Promise<boolean>> {
  for (const [id, url] of Object.entries(file.assets)) await store.keepAsset(id, url);
  const changes = new Map<string, { before?: Work; after: Work }>();
  const load = (work: Work): Promise<Work> =>
    store.update(work.task, (stored) => {
      const after = mergeWork(stored, work);
      changes.set(work.task, { before: stored, ...changes.get(work.task), after });
      return after;
    });
  await Promise.all(file.work.map(load));

  return async () => {
    const added: string[] = [];
    for (const [task, { before, after }] of changes) {
      if (before) await store.update(task, (now) => rebase(before, after, now));
      else if ((await store.get(task))?.savedAt === after.savedAt) added.push(task);
    }
    const staying = (await store.all()).filter(({ task }) => !added.includes(task));
    const needed = assetIds(staying);
    const unneeded = Object.keys(file.assets).filter((id) => !needed.includes(id));
    return (await store.erase(added, unneeded)) && !store.failing.peek();
  };
}
