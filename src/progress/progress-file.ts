import { download } from '../site/download';
import { currentName, lastStep, setLastStep } from './learners';
import { mergeWork } from './merge-work';
import { type FileFault, readProgressFile, writeProgressFile } from './progress-format';
import type { WorkStore } from './store';

export async function saveProgressFile(store: WorkStore): Promise<void> {
  const name = currentName();
  const text = writeProgressFile({ name, lastStep: lastStep(), work: await store.all() });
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
  for (const work of file.work) await store.update(work.task, (stored) => mergeWork(stored, work));
  if (file.lastStep && !lastStep()) setLastStep(file.lastStep);
  return store.failing.value ? 'refused' : file.work.length;
}
