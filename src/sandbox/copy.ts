import { isObject } from './names';

/** A copy that can be posted. Unlike `structuredClone`, it passes over functions and DOM objects. */
export function plainCopy(value: unknown, copies = new Map<object, unknown>()): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') return `(${typeof value})`;
  if (!isObject(value)) return value;
  if (ArrayBuffer.isView(value)) return structuredClone(value);
  if (value instanceof EventTarget) return `(${value.constructor.name})`;
  if (copies.has(value)) return copies.get(value);

  const isCollection = value instanceof Set || value instanceof Map;
  const copy: object = Array.isArray(value) || isCollection ? [] : {};
  copies.set(value, copy);
  for (const [key, item] of Object.entries(isCollection ? [...value] : value)) {
    Reflect.set(copy, key, plainCopy(item, copies));
  }
  return copy;
}
