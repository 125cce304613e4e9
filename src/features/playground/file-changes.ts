import { isAsset } from '../../core/file-kinds';
import type { Files, SourceFile } from '../../core/program';
import { MOST_FILES } from '../../core/program-limits';
import type { Workspace } from '../../workspace/workspace';

export type NameFault = 'badName' | 'nameTaken' | 'tooManyFiles';

const LONGEST_NAME = 80;
/** Folders may come first. No part begins with a dot, or holds what a file system refuses. */
const NAME = /^(?:[^./\s][^/]*\/)*[^./\s][^/]*\.\w+$/;
const FORBIDDEN = /[\\:*?"<>|#%\p{C}]/u;

/** A name as it was meant, whatever keyboard typed it. One with no extension gets `extension`. */
export function tidyName(typed: string, extension: string): string {
  const name = typed.normalize('NFKC').replaceAll('。', '.').trim();
  return name.includes('.') ? name : `${name}.${extension}`;
}

export function faultIn(name: string, others: Files): NameFault | undefined {
  if (!NAME.test(name) || FORBIDDEN.test(name) || name.length > LONGEST_NAME) return 'badName';
  if (others.some((file) => file.name.toLowerCase() === name.toLowerCase())) return 'nameTaken';
  return others.length >= MOST_FILES ? 'tooManyFiles' : undefined;
}

export function addFile(workspace: Workspace, typed: string): NameFault | undefined {
  const files = workspace.files.value;
  const name = tidyName(typed, 'js');
  // It goes first, so that the script that was last is still the main one.
  return faultIn(name, files) ?? change(workspace, [{ name, text: '' }, ...files], name);
}

export function renameFile(
  workspace: Workspace,
  file: SourceFile,
  typed: string,
): NameFault | undefined {
  const files = workspace.files.value;
  const name = tidyName(typed, file.name.split('.').at(-1) ?? '');
  const renamed = files.map((each) => (each.name === file.name ? { ...each, name } : each));
  const others = files.filter((each) => each.name !== file.name);
  return faultIn(name, others) ?? change(workspace, renamed, isAsset(file) ? undefined : name);
}

/** A program always keeps one file to type in. */
export function canRemove(files: Files, file: SourceFile): boolean {
  return files.some((other) => other !== file && !isAsset(other));
}

export function removeFile(workspace: Workspace, { name }: SourceFile): void {
  workspace.replace(
    workspace.files.value.filter((file) => file.name !== name),
    'replaced',
  );
}

/** For changes that lose nothing, and so need no notice. */
export function change(workspace: Workspace, files: Files, shown?: string): undefined {
  workspace.replace(files, 'replaced');
  workspace.notice.value = undefined;
  if (shown) workspace.showFile(shown);
}
