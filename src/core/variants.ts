// An exercise with each set of its numbers is a task of its own, with its own draft and help.
import { fillBlanks, numbersOf } from './exercise';
import type { Task } from './task';
import type { Work } from './work';

/** An exercise with its blanks filled. Any other task is given back as it is. */
export function variantOf<Given extends Task>(task: Given, variant: number): Given {
  if (!task.exercise) return task;
  const { prepared, assets, ...rest } = task;
  return {
    ...(fillBlanks(rest, numbersOf(task.exercise, variant)) as Given),
    key: `${task.key}/${variant}`,
    variant,
    assets,
    prepared: variant === 0 ? prepared : undefined,
  };
}

/** The variants of the exercise under `key` that are among `works`, the one last saved first. */
export function variantsIn(works: Work[], key: string): number[] {
  return works
    .filter(({ task }) => task.startsWith(`${key}/`))
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ task }) => Number(task.slice(key.length + 1)));
}
