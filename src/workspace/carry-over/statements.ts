import { type Hunk, hasCode, type Line } from './code-lines';

const GOES_ON = /[-+*/=&|?:>.]$|^(?:if|for|while) .*\)$|else$/;
const CONTINUES = /^(?:else|catch|finally)\b|^[.?:+*&|{]/;

/** Whether the lines close all the brackets that they open, and no others. */
export function isWhole(lines: Line[]): boolean {
  let depth = 0;
  for (const { opens, tokens } of lines) {
    if (depth === 0 && /^[)\]}]$/.test(tokens[0]?.text ?? '')) return false;
    depth += opens;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** Splits lines into statements and comments that can stand alone. Blank lines join a neighbour. */
export function statementsIn(lines: Line[]): Line[][] {
  const statements: Line[][] = [];
  let [current, depth]: [Line[], number] = [[], 0];
  for (const [index, line] of lines.entries()) {
    current.push(line);
    depth += line.opens;
    const isCut = GOES_ON.test(line.key) && !/([+-]) \1$/.test(line.key) && hasCode([line]);
    const goesOn = depth > 0 || isCut || CONTINUES.test(lines[index + 1]?.key ?? '');
    if (goesOn || !line.key) continue;
    statements.push(current);
    [current, depth] = [[], 0];
  }
  const last = statements.at(-1);
  if (last && current.every(({ key }) => !key)) last.push(...current);
  else if (current.length > 0) statements.push(current);
  return statements;
}

/**
 * A diff may take the `}` of an added block for that of the block before it. This moves such a hunk
 * to where its lines are whole, if the lines round it allow.
 */
export function slideToWhole(hunk: Hunk, index: number, hunks: Hunk[], now: Line[]): Hunk {
  const { start, end, newStart, newEnd } = hunk;
  if (start < end || isWhole(now.slice(newStart, newEnd))) return hunk;
  const [least, most] = [hunks[index - 1]?.newEnd ?? 0, hunks[index + 1]?.newStart ?? now.length];
  for (const way of [1, -1]) {
    for (let by = way; newStart + by > least && newEnd + by <= most; by += way) {
      const passed = way > 0 ? by - 1 : by;
      if (now[newStart + passed]?.key !== now[newEnd + passed]?.key) break;
      if (!isWhole(now.slice(newStart + by, newEnd + by))) continue;
      return { start: start + by, end: end + by, newStart: newStart + by, newEnd: newEnd + by };
    }
  }
  return hunk;
}
