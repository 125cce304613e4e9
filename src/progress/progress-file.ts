import { download } from '../site/download';
import { currentName, lastStep } from './learners';
import { mergeWork } from './merge-work';
import { type ProgressFile, writeProgressFile } from './progress-format';
import type { WorkStore } from './store';

export async function saveProgressFile(store: WorkStore): Promise<void> {
  const name = currentName();
  const text = writeProgressFile({ name, lastStep: lastStep(), work: await store.all() });
  const day = new Date().toLocaleDateString('sv');
  download(`${['fledge', name, day].filter(Boolean).join('-')}.json`, text, 'application/json');
}

export async function loadProgressFile(file: ProgressFile, store: WorkStore): Promise<void> {
  for (const work of file.work) await store.update(work.task, (stored) => mergeWork(stored, work));
}
