import { SKETCH_FUNCTION } from '../core/p5-version';
import type { Names } from './names';

interface P5 {
  new (): unknown;
  instance?: { frameCount: number } | null;
}

const library = (): P5 | undefined => Reflect.get(window, 'p5');

/** Starts a global-mode sketch. p5 looked for one when it loaded, before the program arrived. */
export function startSketch(names: Names): void {
  const p5 = library();
  if (!p5 || p5.instance) return;
  for (const { name, value } of names.all()) {
    if (SKETCH_FUNCTION.test(name)) Reflect.set(window, name, value);
  }
  if ('setup' in window || 'draw' in window) new p5();
}

/** p5 asks for every animation frame, even when `frameRate` lets it draw only some. */
export function sketchFrameCount(): number | undefined {
  return library()?.instance?.frameCount;
}
