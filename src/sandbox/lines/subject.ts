import type { Path } from '../../core/tools';
import type { Names } from '../names';
import type { Subject } from './line-logger';
import { isReadable, peek } from './peek';

function itemsOf(owner: unknown): unknown[] | undefined {
  if (!isReadable(owner)) return undefined;
  if (owner instanceof Set || owner instanceof Map) return [...owner.values()];
  return Array.isArray(owner) ? owner : undefined;
}

/** The object at one of Inspect's paths, or at another index of the same list. */
export function subjectAt(names: Names, path: Path, index?: number): Subject | undefined {
  const [file, name, ...keys] = path;
  let value = names.all().find((each) => each.file === file && each.name === name)?.value;
  let list: unknown[] | undefined;
  for (const key of keys) {
    list = itemsOf(value);
    value = peek(list ?? value, key);
  }
  if (index !== undefined) value = list?.[index];
  const peers = new Set(list ?? [value]);
  return list || isReadable(value) ? { value, peers } : undefined;
}
