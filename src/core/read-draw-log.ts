import { IN_EXTRAS, OPERATIONS } from './draw-log-format';
import type { DrawLog } from './look';

/** Tells `visit` of each call in a draw log, and of each property that was set, in order. */
export function readDrawLog(
  { codes, numbers, extras }: DrawLog,
  visit: (operation: string, args: unknown[]) => void,
): void {
  const lists: unknown[][] = JSON.parse(extras);
  let read = 0;
  for (const code of codes) {
    const [operation, count] = [OPERATIONS[code >> 4], code & 15];
    let args: unknown[] = [];
    if (count === IN_EXTRAS) args = lists[numbers[read++] ?? 0] ?? [];
    else while (args.length < count) args.push(numbers[read++]);
    if (operation) visit(operation, args);
  }
}
