import { mentions } from '../../core/heuristics';
import { type Program, p5MajorOf } from '../../core/program';

const KEYS = /(['"`]|\bon)key(down|up|press)|\bkey(Pressed|Released|Typed|IsDown|IsPressed)\b/i;
const P5_KEYS = /\b(key|keyCode)\s*[=!]=|switch\s*\(key/;

/** Whether it does anything with the keyboard. p5 always listens, so listeners cannot tell. */
export function listensForKeys(program: Program): boolean {
  const { page = '', texts = {} } = program.extras ?? {};
  const readsP5Keys = p5MajorOf(program) !== undefined && mentions(program, P5_KEYS);
  return readsP5Keys || mentions(program, KEYS) || KEYS.test(texts[page] ?? '');
}
