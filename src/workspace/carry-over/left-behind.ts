import { endOf, textOf } from './code-lines';
import type { OwnChange } from './own-changes';

export type Reason =
  /** This step has changed or dropped the lines that it was made to. */
  | 'clash'
  /** The goals of its own step do not pass with it. */
  | 'unfinished'
  /** Its draft passed, but not without another change that stays behind. */
  | 'dependent'
  /** This step's program does not play with it. */
  | 'error'
  /** This step's goals would pass before the learner had begun. */
  | 'solves'
  /** This step's solution would not pass. */
  | 'blocks'
  /** Its draft may have frozen the page, and so is not played. */
  | 'frozen'
  /** The trials ran out before its turn. */
  | 'untried'
  /** Its draft was edited after a later step's, which is what goes forward. */
  | 'late';

/** A change of the learner's that a step opened without. */
export interface LeftBehind {
  reason: Reason;
  /** Where it still is. The key is the step's in the course, `lesson/step`. */
  step: { key: string; title?: string };
  file: string;
  /** The learner's lines, or the lines that they took out. */
  code: string;
  isRemoval: boolean;
  /** The part of `code` that they changed, if not all of it. */
  part?: { from: number; to: number };
}

export function describe({ step, edits }: OwnChange, reason: Reason): LeftBehind {
  const written = edits.flatMap(({ now }) => now);
  const isRemoval = written.every(({ key }) => !key);
  const lines = isRemoval ? edits.flatMap(({ old }) => old) : written;
  const [[edit], [first]] = [edits, lines];
  const text = textOf(lines)
    .replace(/^\s*\n/, '')
    .trimEnd();
  const indent = text.search(/\S/);
  const token = edit?.kind === 'literal' ? edit.to : edit?.kind === 'comment' && first?.comment;
  const start = (first?.from ?? 0) + indent;
  return {
    reason,
    step: { key: step.key, title: step.title },
    file: first?.file ?? '',
    code: text.replace(new RegExp(`^[ \\t]{0,${indent}}`, 'gm'), ''),
    isRemoval,
    part: token ? { from: token.from - start, to: endOf(token) - start } : undefined,
  };
}
