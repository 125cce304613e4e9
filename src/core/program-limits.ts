import { hasTab, ORDER_FILE } from './file-kinds';
import type { Problem } from './problem';
import type { Files } from './program';

/** Of the text in tabs. */
export const MOST_BYTES = 500_000;
export const MOST_FILES = 500;

export const fileCount = (files: Files): number =>
  files.filter(({ name }) => name !== ORDER_FILE).length;

/** Why a program is refused, if it is. A refused program is saved, but not compiled. */
export function refusal(files: Files): Problem | undefined {
  if (fileCount(files) > MOST_FILES) return { kind: 'tooManyFiles', limit: MOST_FILES };
  const texts = files.filter(hasTab).map(({ text }) => text);
  const bytes = new TextEncoder().encode(texts.join('')).length;
  return bytes > MOST_BYTES ? { kind: 'tooLarge', limit: MOST_BYTES } : undefined;
}
