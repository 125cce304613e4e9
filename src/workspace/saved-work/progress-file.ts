import { download } from '../../ui/download';
import { currentName, lastStep, setLastStep } from '../../ui/storage/learners';
import { assetIds } from './assets';
import { mergeWork } from './merge-work';
import { type FileFault, readProgressFile, writeProgressFile } from './progress-format';
import type { WorkStore } from './store';

export async function saveProgressFile(store: WorkStore): Promise<void> {
  const name = currentName();
  const work = await store.all();
  const assets: Record<string, string> = {};
  for (const id of assetIds(work)) {
    const url = await store.asset(id);
    if (url) assets[id] = url;
  }
  const text = writeProgressFile({ name, lastStep: lastStep(), work, assets });
  const day = new Date().toLocaleDateString('sv');
  download(`${['fledge', name, day].filter(Boolean).join('-')}.json`, text, 'application/json');
}

/** Merges a file into the store. Gives the number of steps in it, or why it was not loaded. */
export async function loadProgressFile(
  blob: Blob,
  store: WorkStore,
): Promise<number | FileFault | 'refused'> {
  const file = await readProgressFile(blob);
  if (typeof file === 'string') return file;
  for (const [id, url] of Object.entries(file.assets)) await store.keepAsset(id, url);
  for (const work of file.work) await store.update(work.task, (stored) => mergeWork(stored, work));
  if (file.lastStep && !lastStep()) setLastStep(file.lastStep);
  return store.failing.value ? 'refused' : file.work.length;
}
