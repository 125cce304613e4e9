import type { Sources } from '../bring-in/read';
import { shareText } from '../i18n/share';
import { addProgram } from '../playground/programs';
import { BrowserStore } from '../progress/browser-store';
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

/** Adds a program to the playground, and makes it the one that opens there. Says if it could. */
export async function keepInPlayground(sources: Sources): Promise<boolean> {
  const store = new BrowserStore();
  await addProgram(store, shareText().sharedProgram, sources);
  return !store.failing.value;
}
