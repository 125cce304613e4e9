import type { Names } from '../names';
import { isData } from './entities';

const MOST_OBJECTS = 30_000;

/** Notes how one object stands, and gives the function that puts it back. */
function remember(value: object, children: unknown[]): () => void {
  if (value instanceof Set || value instanceof Map) {
    const entries = [...value.entries()];
    for (const [, item] of entries) children.push(item);
    return () => {
      value.clear();
      for (const [key, item] of entries) {
        if (value instanceof Set) value.add(item);
        else value.set(key, item);
      }
    };
  }
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const before = bytes.slice();
    return () => bytes.set(before);
  }
  const before: Record<string, unknown> = { ...value };
  const length = Array.isArray(value) ? value.length : 0;
  for (const key in before) children.push(before[key]);
  return () => {
    if (Array.isArray(value) && value.length !== length) value.length = length;
    for (const key of Object.keys(value)) {
      if (!Object.hasOwn(before, key)) Reflect.deleteProperty(value, key);
    }
    for (const key in before) {
      const isSame = key in value && Object.is(Reflect.get(value, key), before[key]);
      if (!isSame) Reflect.set(value, key, before[key]);
    }
  };
}

/** Gives a function that puts back all the data in `roots`, or nothing if there is too much. */
export function snapshot(roots: unknown[], depth = Infinity): (() => void) | undefined {
  const seen = new Set<unknown>();
  const undos: (() => void)[] = [];
  for (let level = 0, values = roots; level < depth && values.length > 0; level++) {
    const children: unknown[] = [];
    for (const value of values) {
      if (seen.has(value) || !(isData(value) || ArrayBuffer.isView(value))) continue;
      if (seen.add(value).size > MOST_OBJECTS) return undefined;
      undos.push(remember(value, children));
    }
    values = children;
  }
  return () => {
    for (const undo of undos) undo();
  };
}

/** A snapshot of a program's top-level names, and of all that they lead to. */
export function snapshotProgram(names: Names): (() => void) | undefined {
  const before = names.all();
  const undo = snapshot(before.map(({ value }) => value));
  if (!undo) return undefined;
  return () => {
    undo();
    for (const { file, name, value } of before) names.restore(file, name, value);
  };
}
