import type { Problem } from './problem';
import type { Files } from './program';

export const MOST_BYTES = 500_000;
export const MOST_FILES = 30;

/** Why a program is refused, if it is. A refused program is saved, but not compiled. */
export function refusal(files: Files): Problem | undefined {
  if (files.length > MOST_FILES) return { kind: 'tooManyFiles', limit: MOST_FILES };
  const encoder = new TextEncoder();
  const bytes = files.reduce((sum, { text }) => sum + encoder.encode(text).length, 0);
  return bytes > MOST_BYTES ? { kind: 'tooLarge', limit: MOST_BYTES } : undefined;
}
