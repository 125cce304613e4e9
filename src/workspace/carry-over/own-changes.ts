// Tells what the learner did in a draft from what the lesson gave them.
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';
import type { Work } from '../../core/work';
import { changesBetween, type Edit } from './changes';
import {
  codeOf,
  hasCode,
  hunksBetween,
  type Line,
  type Listing,
  likeness,
  listingOf,
  textOf,
} from './code-lines';
import { type BasedChange, Target } from './placement';

export interface OwnChange extends BasedChange {
  /** The step that it was made in. */
  step: Task;
  /** Whether its draft, just as it is, is known to pass that step's goals. */
  hasPassed: boolean;
  /** Part of an answer that has not passed, where the lesson's own answer goes. */
  isAttempt: boolean;
  /** In a draft that has not passed: code that the solution does not have at that point. */
  isAstray: boolean;
  /** Layout, or only the difference between starter and solution. Nobody would miss it. */
  isSlight: boolean;
}

/**
 * A draft with an answer in it is compared with the step's solution, and any other with the
 * starter. `passes` is asked only if the record does not tell which it is.
 */
export async function ownChanges(
  step: Task,
  work: Work,
  passes: (files: Files) => Promise<boolean>,
): Promise<OwnChange[]> {
  const [starter, solution] = [
    listingOf(step.starter),
    listingOf(step.solution?.files ?? step.starter),
  ];
  const isAnswer = await hasAnswer(step, work, passes);
  const base = isAnswer ? solution : starter;
  const [given, kept] = [keysIn(starter), keysIn(solution)];
  const isReplaced = ({ key }: Line): boolean => given.has(key) && !kept.has(key);
  const mine = listingOf(isAnswer ? withoutPrompts(work.files, isReplaced) : work.files);
  const isSlight = ({ kind, old, now }: Edit): boolean =>
    kind === 'layout' ||
    (isAnswer && kind !== 'comment' && now.length > 0 && now.every(isReplaced)) ||
    (now.every(({ key }) => !key) && !old.some(({ key }) => key && given.has(key)));
  const hasPassed = isAnswer && (!work.passed || codeOf(work.files) === codeOf(work.sound));
  const changes = changesBetween(base, mine).map((edits) => ({
    base,
    edits,
    step,
    hasPassed,
    isAttempt: false,
    isAstray: false,
    isSlight: edits.every(isSlight),
  }));
  return isAnswer || !step.solution
    ? changes
    : withAttempts(changes, mine, starter, step.solution.files);
}

const keysIn = (listing: Listing): Set<string> =>
  new Set([...listing.values()].flat().map(({ key }) => key));

async function hasAnswer(
  { starter, solution, goals }: Task,
  { files, sound, passed }: Work,
  passes: (files: Files) => Promise<boolean>,
): Promise<boolean> {
  if (!solution || codeOf(files) === codeOf(starter)) return false;
  const mine = listingOf(files);
  const distanceTo = (other: Files): number =>
    changesBetween(listingOf(other), mine)
      .flat()
      .filter(({ kind, old, now }) => kind !== 'layout' && hasCode([...old, ...now])).length;
  const isNearer = (answer: Files): boolean => distanceTo(answer) <= distanceTo(starter);
  if (!goals?.length) return isNearer(solution.files);
  // A step stays passed after Reset.
  return (passed && isNearer(sound)) || passes(files);
}

/** Takes out comments such as "Your turn", which the solution replaces and an answer may not. */
function withoutPrompts(files: Files, isReplaced: (line: Line) => boolean): Files {
  const isPrompt = (line: Line): boolean => line.shape === '//' && isReplaced(line);
  return [...listingOf(files)].map(([name, lines]) => ({
    name,
    text: textOf(lines.filter((line) => !isPrompt(line))),
  }));
}

/** Marks what stands in the solution's way, code beside it with some of its names, and any with all. */
function withAttempts(
  changes: OwnChange[],
  mine: Listing,
  starter: Listing,
  solved: Files,
): OwnChange[] {
  const solution = listingOf(solved);
  const gaps = [...starter].flatMap(([name, old]) => {
    const now = solution.get(name) ?? [];
    return hunksBetween(old, now).map(({ start, end, newStart, newEnd }) => ({
      above: old.slice(Math.max(0, start - 1), end),
      below: old.slice(start, end + 1),
      answer: now.slice(newStart, newEnd),
    }));
  });
  const isInGap = (edit: Edit): boolean =>
    edit.kind === 'insert' &&
    gaps.some(({ above, below, answer }) => {
      const isBeside = above.includes(edit.above as Line) || below.includes(edit.below as Line);
      const shared = likeness(edit.now, answer);
      return shared === 1 || (isBeside && shared > 0);
    });
  const astray = new Set(
    [...mine].flatMap(([name, now]) =>
      hunksBetween(solution.get(name) ?? [], now).flatMap(({ newStart, newEnd }) =>
        now.slice(newStart, newEnd),
      ),
    ),
  );
  const isAstray = ({ kind, now }: Edit): boolean =>
    kind !== 'literal' && hasCode(now.filter((line) => astray.has(line)));
  const fitting = new Set(new Target(solved).fitting(changes));
  return changes.map((change) => ({
    ...change,
    isAttempt: !fitting.has(change) || change.edits.some(isInGap),
    isAstray: change.edits.some(isAstray),
    // Rubbing out "Your turn" is no attempt worth a word.
    isSlight:
      change.isSlight ||
      (!fitting.has(change) &&
        change.edits.every(({ old, now }) => !hasCode(old) && !textOf(now).trim())),
  }));
}
