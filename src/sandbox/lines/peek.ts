// Reads a program's values without running any of its code: no getter, trap or `toString`.
import { shortNumber } from '../../core/short-number';

const LONGEST_STRING = 24;
const MOST_SHOWN = 3;
const MOST_FIELDS = 24;
/** Listing the keys of anything larger, at every statement, would take too long. */
const MOST_KEYS = 300;

const unreadable = new WeakSet<object>();

/** A `Proxy` whose proxies are known, and so are never looked into. */
export function notingProxies(real: ProxyConstructor): ProxyConstructor {
  const revocable: ProxyConstructor['revocable'] = (target, handler) => {
    const made = real.revocable(target, handler);
    unreadable.add(made.proxy);
    return made;
  };
  return new real(real, {
    construct(_, [target, handler]) {
      const proxy = new real(target, handler);
      unreadable.add(proxy);
      return proxy;
    },
    get: (_, key) => (key === 'revocable' ? revocable : Reflect.get(real, key)),
  });
}

export const isReadable = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !unreadable.has(value);

function descriptorOf(owner: unknown, key: string | undefined): PropertyDescriptor | undefined {
  try {
    if (key === undefined || !isReadable(owner)) return undefined;
    return Object.getOwnPropertyDescriptor(owner, key);
  } catch {
    // A module's export that has no value yet.
    return undefined;
  }
}

export const peek = (owner: unknown, key?: string): unknown => descriptorOf(owner, key)?.value;

export const hasField = (owner: unknown, key?: string): boolean =>
  descriptorOf(owner, key) !== undefined;

export const isList = (value: unknown): value is unknown[] =>
  isReadable(value) &&
  (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView)));

const typedLength = descriptorOf(Object.getPrototypeOf(Int8Array.prototype), 'length')?.get;

export function lengthOf(list: unknown[]): number {
  if (Array.isArray(list)) return list.length;
  return Reflect.apply(typedLength as () => number, list, []);
}

/** Its own fields that hold data. The browser's objects have none. */
export function fieldsOf(owner: unknown): [string, unknown][] {
  if (!isReadable(owner) || isList(owner) || hasField(owner, '_renderer')) return [];
  const keys = Object.getOwnPropertyNames(owner);
  if (keys.length > MOST_KEYS) unreadable.add(owner);
  return keys.slice(0, MOST_FIELDS).flatMap((key): [string, unknown][] => {
    const field = descriptorOf(owner, key);
    const isHidden = !field || !('value' in field) || /^(_|isPInst$)/.test(key);
    return isHidden || typeof field.value === 'function' ? [] : [[key, field.value]];
  });
}

/** A value in a few characters. Nothing for a function, or for something of the browser's. */
export function brief(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'number') return shortNumber(value);
  if (typeof value === 'string') {
    return `'${value.length > LONGEST_STRING ? `${value.slice(0, LONGEST_STRING)}…` : value}'`;
  }
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return String(value);
  if (!isReadable(value)) return '{…}';
  const joined = (shown: string[], count: number): string =>
    [...shown, ...(count > shown.length ? ['…'] : [])].join(', ');
  const inner = (part: unknown): string => brief(part, depth + 1) ?? '…';
  if (isList(value)) {
    const length = lengthOf(value);
    const items = Array.from({ length: depth > 0 ? 0 : Math.min(length, MOST_SHOWN) }, (_, index) =>
      peek(value, String(index)),
    );
    return `[${joined(items.some(isReadable) ? [] : items.map(inner), length)}]`;
  }
  const fields = fieldsOf(value);
  if (fields.length === 0) return undefined;
  const room = depth > 1 ? 0 : isReadable(fields[0]?.[1]) ? 1 : 2;
  const shown = fields.slice(0, room).map(([key, field]) => `${key}: ${inner(field)}`);
  return `{${joined(shown, fields.length)}}`;
}

/** The plain values in an object and in its parts, by their paths, such as `.pos.x`. */
export function leavesOf(value: unknown, depth = 0): [string, unknown][] {
  if (isList(value)) return [['.length', lengthOf(value)]];
  return fieldsOf(value).flatMap(([key, field]): [string, unknown][] => {
    if (typeof field !== 'object' || field === null) return [[`.${key}`, field]];
    if (depth > 0) return [];
    return leavesOf(field, 1).map(([path, leaf]) => [`.${key}${path}`, leaf]);
  });
}
