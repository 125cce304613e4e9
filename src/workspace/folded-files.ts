import type { Files } from '../core/program';
import type { Task } from '../core/task';

/** Up to this many files all have tabs. */
const FEW_FILES = 3;

/** Those of `names` that get no tab: the step is not about them, and they are neither changed nor `wanted`. */
export function foldedFiles(
  names: string[],
  task: Task | undefined,
  files: Files,
  wanted: Set<string>,
): string[] {
  const shown = task?.shownFiles;
  if (!shown || names.length <= FEW_FILES) return [];
  const textIn = (list: Files, name: string): string | undefined =>
    list.find((file) => file.name === name)?.text;
  return names.filter(
    (name) =>
      !shown.includes(name) &&
      !wanted.has(name) &&
      textIn(files, name) === textIn(task.starter, name),
  );
}
