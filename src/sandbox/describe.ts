const DEEPEST = 3;
const MOST_ITEMS = 100;
const LONGEST_LINE = 5000;

/** One console line for these arguments, as they are now. Its cost is bounded whatever they hold. */
export function describeAll(values: unknown[]): string {
  const budget = { items: MOST_ITEMS * 3 };
  const text = values
    .map((value) => (typeof value === 'string' ? value : describe(value, [], budget)))
    .join(' ');
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

/** One value, with quotes if it is a string, so that `'5'` can be told from `5`. */
export function describeValue(value: unknown, items = MOST_ITEMS * 3): string {
  return describeAll([describe(value, [], { items })]);
}

function describe(value: unknown, parents: object[], budget: { items: number }): string {
  if (typeof value === 'string') return `'${value.slice(0, LONGEST_LINE)}'`;
  if (typeof value === 'function') return `function ${value.name}()`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) {
    return String(value);
  }
  if (parents.includes(value)) return '(circular)';

  const inner = (item: unknown): string => describe(item, [...parents, value], budget);
  const list = <T>(items: Iterable<T>, size: number, show: (item: T) => string): string => {
    const shown: string[] = [];
    for (const item of items) {
      if (parents.length >= DEEPEST || shown.length >= MOST_ITEMS || budget.items-- <= 0) break;
      shown.push(show(item));
    }
    if (shown.length < size) shown.push(`… +${size - shown.length}`);
    return shown.join(', ');
  };

  const type: string = Object.getPrototypeOf(value)?.constructor?.name ?? '';
  const label = ['', 'Object', 'Array'].includes(type) ? '' : `${type} `;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
    const items = value as unknown[];
    return `${label}[${list(items, items.length, inner)}]`;
  }
  if (value instanceof Set) return `${label}{ ${list(value, value.size, inner)} }`;
  if (value instanceof Map) {
    return `${label}{ ${list(value, value.size, ([key, item]) => `${inner(key)} => ${inner(item)}`)} }`;
  }
  const keys = Object.keys(value);
  const field = (key: string): string => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${property?.get ? '(getter)' : inner(property?.value)}`;
  };
  return keys.length === 0 ? `${label}{}` : `${label}{ ${list(keys, keys.length, field)} }`;
}
