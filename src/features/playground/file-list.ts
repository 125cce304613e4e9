import { ORDER_FILE } from '../../core/file-kinds';
import type { Files, SourceFile } from '../../core/program';
import { type RunningOrder, runningOrder } from '../../workspace/editor/running-order';

/** With more files than this, the list gets a search box and its folders fold away. */
const MOST_AT_A_GLANCE = 20;

export interface FileList extends RunningOrder {
  isLong: boolean;
  /** What is not a script, if it is not in `folders`. */
  others: SourceFile[];
  /** By the folder's path, which is empty for the top. */
  folders: [folder: string, files: SourceFile[]][];
}

/** A program's files as Files lists them, or only those with `search` in their names. */
export function fileList(all: Files, search: string): FileList {
  const files = all.filter(({ name }) => name !== ORDER_FILE);
  const { scripts, tags } = runningOrder(all);
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase().trim();
  const isFound = ({ name }: SourceFile): boolean => plain(name).includes(plain(search));
  const listed = new Set(scripts);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const others = files
    .filter((file) => !listed.has(file) && isFound(file))
    .sort((a, b) => compare(a.name, b.name));

  const folders = new Map<string, SourceFile[]>();
  const isFolded = others.length > MOST_AT_A_GLANCE;
  for (const file of isFolded ? others : []) {
    const folder = file.name.slice(0, file.name.lastIndexOf('/') + 1);
    const inside = folders.get(folder) ?? [];
    inside.push(file);
    folders.set(folder, inside);
  }
  return {
    scripts: scripts.filter(isFound),
    tags,
    isLong: files.length > MOST_AT_A_GLANCE || search !== '',
    others: isFolded ? [] : others,
    folders: [...folders].sort(([a], [b]) => compare(a, b)),
  };
}
