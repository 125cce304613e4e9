import type { Problem } from '../../../core/problem';
import type { Verdict } from '../../../core/verdict';
import type { Assignment, HandIn } from '../../links/format/contents';
import type { Flaw } from '../../links/format/token';
import { assignedFingerprint, keysOf } from '../assignment';

export type Status =
  | 'passed'
  | 'notYet'
  /** The code is the starter, or was not handed in. */
  | 'notStarted'
  /** The step has no goals, and its code is the starter. */
  | 'unchanged'
  /** The step has no goals, and its program runs without an error. */
  | 'runs'
  /** A guard stopped the program. */
  | 'hangs'
  /** Nothing is known: the check ran out of time, or could not start. */
  | 'unchecked';

/** What this machine found when it ran one step of one hand-in. */
export interface Result {
  status: Status;
  /** In the order of the goals. It stops short where checking did. */
  verdicts: Verdict[];
  /** Why the program could not be compiled. */
  problem?: Problem;
  /** Of the step as it was checked. */
  checksum: number;
}

export interface EntryStep {
  hints: number;
  solution: boolean;
  fingerprint?: string;
  variant?: number;
  guess?: string;
  result?: Result;
}

/** What the review holds in memory of one hand-in. Its code stays in storage. */
export interface Entry {
  id: string;
  source: string;
  /** Its place in the order of arrival. */
  arrival: number;
  /** Only a guess, if there is a flaw. */
  name: string;
  flaw?: Flaw;
  time: number;
  assignmentId?: string;
  steps: Record<string, EntryStep>;
  /** It froze a page that ran it. This is never stored. */
  isStalled?: boolean;
}

export function summarise(handIn: HandIn): Pick<Entry, 'name' | 'time' | 'assignmentId' | 'steps'> {
  const { name, time, assignment, work } = handIn;
  const steps = keysOf(assignment).map((key, index): [string, EntryStep] => {
    const { hints = 0, solution = false, variant, guess } = work[index] ?? {};
    return [
      key,
      { hints, solution, variant, guess, fingerprint: assignedFingerprint(assignment, key) },
    ];
  });
  return { name, time, assignmentId: assignment.id, steps: Object.fromEntries(steps) };
}

/** The columns of a review. */
export type Plan = Pick<Assignment, 'id' | 'title' | 'due' | 'steps' | 'tasks'>;

/** A hand-in can add a column, as it may be from before the teacher's change, but never drop one. */
export function widen(plan: Plan, other: Plan): Plan {
  const isNew = ({ id }: { id: string }): boolean => !plan.tasks.some((task) => task.id === id);
  return {
    id: plan.id,
    title: plan.title,
    due: plan.due,
    steps: [...new Set([...plan.steps, ...other.steps])],
    tasks: [...plan.tasks, ...other.tasks.filter(isNew)],
  };
}

/** Whether running the program again might stop the page. */
export const isRisky = (result?: Result): boolean =>
  result?.status === 'hangs' || result?.status === 'unchecked';

/** The id of the chosen assignment while it has a hand-in, else of the one that has most. */
export function likeliestAssignment(entries: Entry[], chosen?: string): string | undefined {
  const counts = new Map<string, number>();
  for (const { assignmentId: id } of entries) if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  if (chosen && counts.has(chosen)) return chosen;
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** A goal that could not be checked is nobody's mistake. */
export const isUnknown = (verdict: Verdict): boolean =>
  'reason' in verdict && (verdict.reason === 'timeout' || verdict.reason === 'broken');
