import type { Program } from './program';

// Guesses from a program's words, by which work is spared. A wrong yes only costs time.

const WAITS = /\b(async|await|then|Promise|queueMicrotask|Image|fetch)\b/;
const READS_CANVAS =
  /\b(getImageData|isPointIn\w+|loadPixels|getTransform|getLineDash|measureText)\b/;
const READS_PIXELS = /getImageData|loadPixels/;

export const mentions = ({ scripts }: Pick<Program, 'scripts'>, words: RegExp): boolean =>
  scripts.some(({ code }) => words.test(code));

/** Whether a tick may leave promises behind, as any library's might. */
export function mayWait(program: Program): boolean {
  return program.usesP5 || program.extras !== undefined || mentions(program, WAITS);
}

/** Whether it may behave differently if nothing is painted. */
export const readsPixels = (program: Program): boolean => mentions(program, READS_PIXELS);

/** Whether it may behave differently if its context keeps no paths or state either. */
export const readsCanvas = (program: Program): boolean => mentions(program, READS_CANVAS);

/** Whether it may do anything once its set-up is over. */
export const goesOnAfterSetUp = (program: Program): boolean =>
  mayWait(program) || mentions(program, /\b(setInterval|setTimeout|request|addEvent|on[a-z]+\s*=)/);
