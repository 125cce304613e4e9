// Splits the difference between two programs into the smallest changes that can stand alone.
import {
  type Hunk,
  hasCode,
  hunksBetween,
  isLiteral,
  type Line,
  type Listing,
  likeness,
  meaningOf,
  runsBetween,
  type Token,
  textOf,
} from './code-lines';
import { isWhole, slideToWhole, statementsIn } from './statements';

/** Comparing lines costs the square of their number at worst, so a longer file is one change. */
const MOST_LINES = 2000;

/** Lines of the lesson's, `old`, and the learner's lines that stand in their place. */
export type Edit = { old: Line[]; now: Line[] } & (
  | { kind: 'literal'; token: Token; to: Token }
  /** Only the comment at the end of one line differs. */
  | { kind: 'comment' }
  /** Only spaces, blank lines, quote marks or a last semicolon differ. */
  | { kind: 'layout' }
  | { kind: 'rewrite' }
  | { kind: 'insert'; above?: Line; below?: Line }
  | { kind: 'file' }
);

/** Edits that come or stay together. */
export type Change = Edit[];

export function changesBetween(base: Listing, mine: Listing): Change[] {
  return [...mine].flatMap(([name, now]): Change[] => {
    const old = base.get(name);
    if (!old) return now.length > 0 ? [[{ kind: 'file', old: [], now }]] : [];
    if (textOf(old) === textOf(now)) return [];
    if (now.length > MOST_LINES) return [[{ kind: 'rewrite', old, now }]];
    return joinMoves(joinBrackets(editsIn(old, now)));
  });
}

function editsIn(old: Line[], now: Line[]): Edit[] {
  const hunks = hunksBetween(old, now)
    .flatMap((hunk) => withoutLikeLines(hunk, old, now))
    .map((hunk, index, all) => slideToWhole(hunk, index, all, now));
  return runsBetween(hunks, old.length).flatMap((run, index) => {
    const hunk = hunks[index];
    return [
      ...run.flatMap(([at, newAt]) => editsInLine(old[at] as Line, now[newAt] as Line)),
      ...(hunk ? editsInHunk(hunk, old, now) : []),
    ];
  });
}

/** What is left of a hunk when the lines that differ only in literals have been paired. */
function withoutLikeLines(
  { start, end, newStart, newEnd }: Hunk,
  old: Line[],
  now: Line[],
): Hunk[] {
  return hunksBetween(old.slice(start, end), now.slice(newStart, newEnd), 'shape').map((inner) => ({
    start: start + inner.start,
    end: start + inner.end,
    newStart: newStart + inner.newStart,
    newEnd: newStart + inner.newEnd,
  }));
}

function editsInLine(old: Line, now: Line): Edit[] {
  if (old.text === now.text) return [];
  const lines = { old: [old], now: [now] };
  const edits = old.tokens.flatMap((token, index): Edit[] => {
    const to = now.tokens[index];
    const differs = to && isLiteral(token) && meaningOf(to) !== meaningOf(token);
    return differs ? [{ kind: 'literal', token, to, ...lines }] : [];
  });
  if (old.comment?.text.trim() !== now.comment?.text.trim()) {
    edits.push({ kind: hasCode([old]) ? 'comment' : 'rewrite', ...lines });
  }
  return edits.length > 0 ? edits : [{ kind: 'layout', ...lines }];
}

/** Pairs each old statement with the new one that is most like it. The other new ones are added. */
function editsInHunk({ start, end, newStart, newEnd }: Hunk, old: Line[], now: Line[]): Edit[] {
  const [removed, added] = [old.slice(start, end), now.slice(newStart, newEnd)];
  const [olds, rest] = [statementsIn(removed), statementsIn(added)];
  if (olds.length > rest.length || (olds.length > 0 && !(isWhole(removed) && isWhole(added)))) {
    return [{ kind: 'rewrite', old: removed, now: added }];
  }
  const edits: Edit[] = [];
  let at = start;
  const insert = (lines: Line[]): void => {
    edits.push({ kind: 'insert', old: [], now: lines, above: old[at - 1], below: old[at] });
  };
  for (const [index, statement] of olds.entries()) {
    const choices = rest.slice(0, rest.length - (olds.length - index - 1));
    const scores = choices.map(
      (choice) => likeness(statement, choice) + Number(hasCode(choice) === hasCode(statement)),
    );
    rest.splice(0, scores.indexOf(Math.max(...scores))).forEach(insert);
    edits.push({ kind: 'rewrite', old: statement, now: rest.shift() ?? [] });
    at += statement.length;
  }
  rest.forEach(insert);
  return edits;
}

/** An edit that opens a bracket is one change with the edit that closes it, and new code between. */
function joinBrackets(edits: Edit[]): Change[] {
  const opens = (lines: Line[]): number => lines.reduce((sum, line) => sum + line.opens, 0);
  const balances = edits.map(({ old, now }) => opens(now) - opens(old));
  const changes: Change[] = [];
  for (let first = 0; first < edits.length; ) {
    let [last, balance] = [first, balances[first]];
    while (balance && last < edits.length - 1) balance += balances[++last] ?? 0;
    // A bracket that nothing closes is a slip, and takes no other edit with it.
    const span = edits.slice(first, (balance ? first : last) + 1);
    const isNeeded = (edit: Edit, index: number): boolean =>
      balances[first + index] !== 0 || edit.kind === 'layout' || edit.kind === 'insert';
    const joined = span.filter(isNeeded);
    if (joined.length > 0) changes.push(joined);
    changes.push(...span.filter((edit) => !joined.includes(edit)).map((edit) => [edit]));
    first += span.length;
  }
  return changes;
}

/** Code that was taken from one place and written in another must not end up in both, or neither. */
function joinMoves(changes: Change[]): Change[] {
  const moved = new Set<Change>();
  const joined = changes.map((change) => {
    const [edit, second] = change;
    if (!edit || second || !hasCode(edit.old) || hasCode(edit.now)) return { change };
    const scores = changes.map((other) =>
      other[0]?.kind === 'insert' && !moved.has(other) ? likeness(edit.old, other[0].now) : 0,
    );
    const best = Math.max(...scores);
    const arrival = best >= 0.5 ? changes[scores.indexOf(best)] : undefined;
    if (arrival) moved.add(arrival);
    return { change, arrival };
  });
  return joined
    .filter(({ change }) => !moved.has(change))
    .map(({ change, arrival = [] }) => [...change, ...arrival]);
}
