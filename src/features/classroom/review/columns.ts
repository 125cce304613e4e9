import { variantOf } from '../../../core/variants';
import { fingerprint, stepChecksum } from '../assignment';
import type { AssignedStep } from '../steps';
import { type Entry, isRisky, type Result, type Status } from './entry';

/** A step of the assignment, as a column of the review. */
export type Column = AssignedStep & { checksum?: number };

export function toColumn(step: AssignedStep): Column {
  const { task } = step;
  return { ...step, checksum: task && stepChecksum(task) };
}

/** The column with the numbers that this pupil had, if it is an exercise. */
export function asGivenTo(entry: Entry, column: Column): Column {
  const { task, key } = column;
  return task?.exercise
    ? { ...column, task: variantOf(task, entry.steps[key]?.variant ?? 0) }
    : column;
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
