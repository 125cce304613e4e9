import type { Task } from '../../core/task';
import { fetchLesson } from '../../workspace/fetch-lesson';
import type { SharedProgram } from './format/contents';

export async function sharedTask(
  id: string,
  { files, seed, lesson }: SharedProgram,
): Promise<Task> {
  const source = lesson ? await fetchLesson(lesson).catch(() => undefined) : undefined;
  return { key: `shared/${lesson ?? ''}/${id}`, starter: files, seed, assets: source?.assets };
}
