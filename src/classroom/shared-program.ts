import { BrowserStore } from '../progress/browser-store';
import { displace, newWork } from '../progress/work';
import type { Files } from '../protocol/program';
import type { Task } from '../workspace/task';
import type { SharedProgram } from './format/contents';
import { fetchLesson } from './steps';

export async function sharedTask(
  id: string,
  { files, seed, lesson }: SharedProgram,
): Promise<Task> {
  const source = lesson ? await fetchLesson(lesson).catch(() => undefined) : undefined;
  return { key: `shared/${lesson ?? ''}/${id}`, starter: files, seed, assets: source?.assets };
}

/** Makes `files` the playground's draft, and puts what was there in its history. Says if it could. */
export async function keepInPlayground(files: Files): Promise<boolean> {
  const store = new BrowserStore();
  await store.update('playground', (stored) => ({
    ...(stored ? displace(stored, files, 'replaced') : newWork('playground', files, [])),
    savedAt: Date.now(),
    edited: true,
  }));
  return !store.failing.value;
}
