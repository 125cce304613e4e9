import type { Program } from '../../core/program';

const TIMERS = /\b(setInterval|setTimeout|requestAnimationFrame)\b/;
const LISTENERS =
  /\b(addEventListener\b|on(key|mouse|pointer|touch|click|dblclick|wheel|input|change))/;

/**
 * Whether a program moves, by itself or in answer to input. Its frames alone cannot tell, since a
 * pointer that passes over a still picture makes frames too. They settle it only for p5 and for
 * programs with extras, such as CSS animations, which move without any such words.
 */
export function moves(program: Program, mayHaveFrames: boolean): boolean {
  if (mayHaveFrames && (program.usesP5 || program.extras !== undefined)) return true;
  return program.scripts.some(({ code }) => {
    const withoutComments = code.replace(/(^|\s)\/\/.*/g, '');
    return TIMERS.test(withoutComments) || LISTENERS.test(withoutComments);
  });
}
