import { compiler } from '../../compiler/client';
import { isAsset } from '../../core/file-kinds';
import type { SourceFile } from '../../core/program';
import type { Task } from '../../core/task';
import { fetchLesson } from '../../workspace/fetch-lesson';
import { assetsIn, keepAsset } from '../../workspace/saved-work/assets';
import { MemoryStore, type WorkStore } from '../../workspace/saved-work/store';
import type { SharedProgram } from './format/contents';
import { openPageLink, type Trouble } from './page-link';

/** A stranger's program, ready for a workspace. Its store is its own, and holds its assets. */
export interface OpenedProgram {
  program: SharedProgram;
  task: Task;
  store: WorkStore;
}

/** Rejects if the program needs a lesson's pictures, and they cannot be fetched. */
export async function openProgram(id: string, program: SharedProgram): Promise<OpenedProgram> {
  const { files, seed, lesson, title, assets } = program;
  const source = lesson ? await fetchLesson(lesson) : undefined;
  const store = new MemoryStore();
  // An asset's id is worked out afresh, so that a link cannot pass one thing off as another.
  const kept = (file: SourceFile): SourceFile | Promise<SourceFile> => {
    const url = isAsset(file) && assets?.[file.text];
    return url ? keepAsset(store, file.name, url) : file;
  };
  const starter = await Promise.all(files.map(kept));
  const key = `shared/${lesson ?? ''}/${id}`;
  return { program, store, task: { key, title, starter, seed, assets: source?.assets } };
}

/** The program in this page's address, which is the only one that the page will compile. */
export async function openPageProgram(): Promise<OpenedProgram | { trouble: Trouble }> {
  const pageLink = await openPageLink('program');
  if ('trouble' in pageLink) return pageLink;
  const opened = await openProgram(pageLink.id, pageLink.content).catch(() => undefined);
  if (!opened) return { trouble: 'offline' };
  compiler.findLibraries = (stubs) => assetsIn(stubs, opened.store);
  return opened;
}
