import type { Faults } from './faults';
import { isObject, type Names } from './names';

/** Drawing methods that silently do nothing with NaN, and which of their arguments are numbers. */
const NUMERIC_ARGUMENTS: Record<string, [first: number, count: number]> = {
  moveTo: [0, 2],
  lineTo: [0, 2],
  translate: [0, 2],
  scale: [0, 2],
  rotate: [0, 1],
  arc: [0, 5],
  ellipse: [0, 7],
  rect: [0, 4],
  fillRect: [0, 4],
  strokeRect: [0, 4],
  clearRect: [0, 4],
  quadraticCurveTo: [0, 4],
  bezierCurveTo: [0, 6],
  fillText: [1, 2],
  strokeText: [1, 2],
  drawImage: [1, 2],
};

export type InvalidNumberListener = (method: string, argument: number, value: unknown) => void;

/** Tells of each drawing call that is given NaN or undefined. This sits on every program's hot path. */
function watchForInvalidNumbers(listener: InvalidNumberListener): void {
  const prototype = CanvasRenderingContext2D.prototype;
  for (const [method, [first, count]] of Object.entries(NUMERIC_ARGUMENTS)) {
    const original = Reflect.get(prototype, method) as (...args: unknown[]) => void;
    Reflect.set(prototype, method, function (this: unknown, ...args: unknown[]): void {
      original.apply(this, args);
      for (let index = first; index < first + count; index++) {
        if (Number.isNaN(Number(args[index]))) {
          listener(method, index, args[index]);
          return;
        }
      }
    });
  }
}

const MOST_VALUES_SEARCHED = 20_000;
const MOST_SUSPECTS = 4;

/** The shallowest paths from a top-level name to a NaN. */
function pathsToNaN(names: Names): string[] {
  const queue = names.all().map(({ name, value }): [string, unknown] => [name, value]);
  const seen = new Set<unknown>();
  const found: string[] = [];
  for (const [path, value] of queue) {
    if (Number.isNaN(value) && found.push(path) === MOST_SUSPECTS) break;
    if (!isObject(value) || seen.has(value) || value instanceof EventTarget) continue;
    seen.add(value);
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    for (const key in value) {
      if (queue.length >= MOST_VALUES_SEARCHED) break;
      const item: unknown = Object.getOwnPropertyDescriptor(value, key)?.value;
      queue.push([isList ? `${path}[${key}]` : `${path}.${key}`, item]);
    }
  }
  return found;
}

/** `onEach` hears of every such drawing call. NaN spreads, so only the first becomes a fault. */
export function reportInvalidNumbers(faults: Faults, names: Names, onEach: () => void): void {
  let told = false;
  watchForInvalidNumbers((method, argument, given) => {
    onEach();
    if (told) return;
    told = true;
    faults.add({
      kind: 'invalidNumber',
      method,
      argument,
      value: given === undefined ? 'undefined' : typeof given === 'number' ? 'NaN' : 'other',
      suspects: pathsToNaN(names),
      place: faults.here(),
    });
  });
}
