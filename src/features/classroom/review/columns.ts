import { fingerprint } from '../assignment';
import type { AssignedStep } from '../steps';
import { type Entry, isRisky, type Result, type Status } from './entry';
import { checksumOf } from './examine';

/** A step of the assignment, as a column of the review. */
export type Column = AssignedStep & { checksum?: number };

export function toColumn(step: AssignedStep): Column {
  return { ...step, checksum: step.task && checksumOf(step.task) };
}

/** A result lapses when its step is changed, unless running the program again could stop the page. */
export function resultOf(entry: Entry, { key, checksum }: Column): Result | undefined {
  const result = entry.steps[key]?.result;
  return result?.checksum === checksum || isRisky(result) ? result : undefined;
}

/** Nothing, while the step is waiting to be checked. */
export function statusOf(entry: Entry, column: Column): Status | undefined {
  if (!entry.steps[column.key]) return 'notStarted';
  if (!column.task) return 'unchecked';
  return resultOf(entry, column)?.status ?? (entry.isStalled ? 'unchecked' : undefined);
}

/** Whether the step is not what it was when this pupil was given it. */
export function hasChanged(entry: Entry, { key, checksum }: Column): boolean {
  const assigned = entry.steps[key]?.fingerprint;
  return assigned !== undefined && (checksum === undefined || assigned !== fingerprint(checksum));
}

export function mayRun(entry: Entry, column: Column): boolean {
  return !entry.isStalled && !isRisky(resultOf(entry, column));
}
