import type { ConsoleTable } from '../core/report';
import type { ConsoleCapture } from './console';
import { describeValue } from './describe';
import { isObject } from './names';

const MOST_ROWS = 100;
const MOST_COLUMNS = 20;
const LONGEST_CELL = 60;
const MOST_ITEMS_IN_CELL = 8;

/** The column of rows that have no parts. */
const VALUE = null;

interface Parts {
  /** The first few, each as a key and a way to its value that calls no getter. */
  first: [string, { value?: unknown; get?: unknown }][];
  count: number;
}

const clipped = (text: string): string =>
  text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;

function partsOf(owner: object, most: number, wanted?: string[]): Parts {
  if (owner instanceof Set || owner instanceof Map) {
    const first: Parts['first'] = [];
    for (const [key, value] of owner.entries()) {
      if (first.length >= most) break;
      const name = typeof key === 'string' ? key : describeValue(key, MOST_ITEMS_IN_CELL);
      first.push([owner instanceof Set ? String(first.length) : name, { value }]);
    }
    return { first, count: owner.size };
  }
  const isList = Array.isArray(owner) || (ArrayBuffer.isView(owner) && 'length' in owner);
  // Listing the keys of a long array would take as long as the array is.
  const keys = wanted ?? (isList ? undefined : Object.keys(owner));
  const count = keys?.length ?? (owner as unknown[]).length;
  const first = Array.from({ length: Math.min(count, most) }, (_, at) => keys?.[at] ?? String(at));
  return {
    first: first.flatMap((key): Parts['first'] => {
      const found = Object.getOwnPropertyDescriptor(owner, key);
      return found ? [[key, found]] : [];
    }),
    count,
  };
}

const cellOf = ({ value, get }: Parts['first'][number][1]): string =>
  get ? '(getter)' : clipped(describeValue(value, MOST_ITEMS_IN_CELL));

const hasParts = (value: unknown): value is object =>
  isObject(value) && !(value instanceof Date || value instanceof RegExp || value instanceof Error);

/** What `console.table` draws, laid out as a browser does. Nothing if there is nothing to lay out. */
export function tableOf(data: unknown, columns?: unknown): ConsoleTable | undefined {
  if (!hasParts(data)) return undefined;
  const named = Array.isArray(columns) ? columns.filter((key) => typeof key === 'string') : [];
  const wanted = named.length > 0 ? named : undefined;
  const { first, count } = partsOf(data, MOST_ROWS);
  const rows = first.map(([index, row]) => {
    // One more than fits, to tell that some are left out.
    const parts = hasParts(row.value)
      ? partsOf(row.value, MOST_COLUMNS + 1, wanted).first
      : [[VALUE, row] as const];
    return {
      index,
      cells: new Map<string | null, string>(parts.map(([key, part]) => [key, cellOf(part)])),
    };
  });
  const keys = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  if (keys.length === 0) return undefined;

  const shown = keys.slice(0, MOST_COLUMNS);
  const rest = keys.length > MOST_COLUMNS ? ['…'] : [];
  return [
    ['(index)', ...shown.map((key) => clipped(key ?? 'Value')), ...rest],
    ...rows.map(({ index, cells }) => [
      clipped(index),
      ...shown.map((key) => cells.get(key) ?? ''),
      ...rest,
    ]),
    ...(count > MOST_ROWS ? [[`… +${count - MOST_ROWS}`]] : []),
  ];
}

/** Has `console.table` send a table with its line. Only programs that name it carry this code. */
export function installTable(capture: ConsoleCapture): void {
  console.table = (data?: unknown, columns?: unknown): void =>
    capture.print('log', [data], () => tableOf(data, columns));
}
