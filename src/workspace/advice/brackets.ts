import { type Advice, advise, inserting, replacing, say } from './advice';
import { onlyPlaceToClose } from './closing-place';
import type { Source, Span } from './source';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

interface Bracket extends Span {
  sign: string;
  /** Of the line that it is on. */
  indent: number;
  startsLine: boolean;
}

function bracketsOf({ scan }: Source): Bracket[] {
  return [...scan.code.matchAll(/^([ \t]*)(.*)/gm)].flatMap(
    ({ 1: space = '', 2: code = '', index }) =>
      [...code.matchAll(/[()[\]{}]/g)].map(({ 0: sign, index: column }) => {
        const from = index + space.length + column;
        return { sign, from, to: from + 1, indent: space.length, startsLine: column === 0 };
      }),
  );
}

/**
 * Finds the bracket that has lost its partner. A missing `}` makes each later one close the wrong
 * block, so the first pair whose indentation disagrees is blamed, not the pair left over.
 * `stuckAt` is where the compiler could go no further.
 */
export function unmatchedBracket(source: Source, stuckAt: number): Advice | undefined {
  const brackets = bracketsOf(source);
  const open: Bracket[] = [];
  const surplus = (sign: string): number =>
    brackets.filter((each) => each.sign === sign).length -
    brackets.filter((each) => each.sign === CLOSERS[sign]).length;
  let closedLate: Bracket | undefined;
  let closedEarly: Bracket | undefined;

  const unclosed = (leftOver: Bracket): Advice => {
    const blamed = closedLate?.sign === leftOver.sign ? closedLate : leftOver;
    const closer = CLOSERS[leftOver.sign] ?? '';
    const at = onlyPlaceToClose(source, closer, { from: leftOver.to, to: stuckAt });
    const words = say('unclosedBracket', leftOver.sign, closer);
    return advise(source, blamed, words, at === undefined ? [] : inserting(at, closer));
  };

  for (const bracket of brackets) {
    if (bracket.sign in CLOSERS) {
      open.push(bracket);
      continue;
    }
    const opener = open.pop();
    if (!opener) return extra(source, closedEarly ?? bracket);
    const wanted = CLOSERS[opener.sign] ?? '';
    if (wanted !== bracket.sign) {
      const own = Object.keys(CLOSERS).find((sign) => CLOSERS[sign] === bracket.sign) ?? '';
      const isSpare = surplus(own) < 0;
      if (!isSpare) return unclosed(opener);
      if (surplus(opener.sign) <= 0) return extra(source, closedEarly ?? bracket);
      const words = say('wrongBracket', opener.sign, wanted, bracket.sign);
      return advise(source, bracket, words, replacing(bracket, wanted));
    }
    if (bracket.startsLine && bracket.indent < opener.indent) closedLate ??= opener;
    if (bracket.startsLine && bracket.indent > opener.indent) closedEarly ??= bracket;
  }
  const left = open.at(-1);
  return left && unclosed(left);
}

/** A Fix is offered only where a test lacks its `(`, or where which `)` goes cannot matter. */
function extra(source: Source, bracket: Bracket): Advice {
  const line = source.line(source.placeOf(bracket.from).line);
  const code = source.scan.code.slice(line.from, line.to);
  const isCertain = bracket.sign === ')' && /^[^()]*\([^()]*\)\);?\s*$/.test(code);
  const [beforeTest] = /^[\s}]*(?:else\s+)?(?:if|while|for)\s+(?=[^\s(])/.exec(code) ?? [];
  const removal = isCertain ? replacing(bracket, '') : [];
  const fix = beforeTest ? inserting(line.from + beforeTest.length, '(') : removal;
  return advise(source, bracket, say('extraBracket', bracket.sign), fix);
}
