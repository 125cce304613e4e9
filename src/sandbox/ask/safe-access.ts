// Reading a program's values without running any of its code.

/** Thrown where going on might run the program's code, or change something. */
export class NotJustReading extends Error {}

export type Callable = (...args: unknown[]) => unknown;

const MATHS =
  /^(abs|a?(cos|sin|tan)|atan2|ceil|exp|floor|hypot|log|max|min|pow|round|sign|sqrt|trunc|is(NaN|Finite|Integer))$/;
const OF_PRIMITIVES = /^(toFixed|toPrecision|toUpperCase|toLowerCase|at|slice|includes|indexOf)$/;
const OF_ARRAYS = /^(at|slice|includes|indexOf)$/;
const WITH_CALLBACK = /^(map|filter|find|findIndex|some|every|reduce)$/;
const LONGEST_ARRAY = 100_000;

const sourceOf = Function.prototype.toString;

/** The name of one of the browser's own functions. A bound function has none in its source. */
function nativeName(value: unknown): string | undefined {
  if (typeof value !== 'function') return undefined;
  const source = Reflect.apply(sourceOf, value, []);
  return /^function (?:get )?(\w+)\(\) \{\s+\[native code\]\s+\}$/.exec(source)?.[1];
}

export const isPrimitive = (value: unknown): boolean => Object(value) !== value;

/** A sum with an object in it would call the object's `valueOf`. */
export function primitive(value: unknown): unknown {
  if (!isPrimitive(value)) throw new NotJustReading();
  return value;
}

export function property(owner: unknown, key: string): unknown {
  for (let holder = Object(owner); holder; holder = Object.getPrototypeOf(holder)) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (!found) continue;
    if (!found.get) return found.value;
    if (!nativeName(found.get)) throw new NotJustReading();
    return Reflect.apply(found.get, owner, []);
  }
  return undefined;
}

/** A copy of a plain array. Any other list may have methods of the program's own. */
export function itemsOf(list: unknown): unknown[] {
  const isPlain = Array.isArray(list) && Object.getPrototypeOf(list) === Array.prototype;
  if (!isPlain || list.length > LONGEST_ARRAY) throw new NotJustReading();
  return Array.from({ length: list.length }, (_, index) => {
    const found = Object.getOwnPropertyDescriptor(list, index);
    if (!found || found.get) throw new NotJustReading();
    return found.value;
  });
}

/** Calls one of the browser's functions that only work something out. `isOwn` vouches for a callback. */
export function callIfHarmless(
  callee: unknown,
  owner: unknown,
  args: unknown[],
  isOwn: (callback: unknown) => boolean,
): unknown {
  const name = nativeName(callee) ?? '';
  const call = (receiver: unknown): unknown => Reflect.apply(callee as Callable, receiver, args);
  if (Array.isArray(owner) && WITH_CALLBACK.test(name) && isOwn(args[0])) {
    return call(itemsOf(owner));
  }
  if (args.every(isPrimitive)) {
    if (Array.isArray(owner) && OF_ARRAYS.test(name)) return call(itemsOf(owner));
    if (isPrimitive(owner) && OF_PRIMITIVES.test(name)) return call(owner);
    // The console has a `log` too.
    if (MATHS.test(name) && (name !== 'log' || callee === Math.log)) return call(undefined);
    if ((owner instanceof Set || owner instanceof Map) && /^(has|get)$/.test(name)) {
      return call(owner);
    }
  }
  throw new NotJustReading();
}
