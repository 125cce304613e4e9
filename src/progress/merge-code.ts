import { diff3Merge, diffIndices } from 'node-diff3';
import type { Files } from '../protocol/program';

/** Comparing lines costs the square of their number at worst, so longer files are not merged. */
const MOST_LINES = 2000;

const LITERAL = /'[^'\n]*'|"[^"\n]*"|\b\d+(?:\.\d+)?\b/g;
const TOKEN = new RegExp(`${LITERAL.source}|[\\p{L}\\p{N}_$]+|[^]`, 'gu');

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
const textOf = (files: Files, name: string): string | undefined =>
  files.find((file) => file.name === name)?.text;

/** `base` with only the numbers, colours and other strings that `mine` changed. */
export function withOwnLiterals(base: Files, mine: Files): Files {
  const skeleton = (line = ''): string => line.replace(LITERAL, '0').replace(/-0/g, '0').trim();
  return base.map(({ name, text }) => {
    const [lines, myLines] = [linesOf(text), linesOf(textOf(mine, name) ?? text)];
    if (myLines.length > MOST_LINES) return { name, text };
    for (const {
      buffer1: [start, length],
      buffer2Content: changed,
    } of diffIndices(lines, myLines)) {
      let unused = changed;
      for (let index = start; index < start + length; index++) {
        const match = unused.findIndex((line) => skeleton(line) === skeleton(lines[index]));
        if (match < 0) continue;
        lines[index] = unused[match]?.replace(/\n?$/, '\n') ?? '';
        unused = unused.slice(match + 1);
      }
    }
    return { name, text: lines.join('') };
  });
}

/**
 * Brings the changes from `base` to `next` into `mine`. Where both changed the same words, `next`
 * wins and `clashed` is true.
 */
export function mergeFiles(
  mine: Files,
  base: Files,
  next: Files,
): { files: Files; clashed: boolean } {
  let clashed = false;

  const merge = (parts: [string[], string[], string[]], byWords: boolean): string =>
    diff3Merge(...parts)
      .map(({ ok, conflict }) => {
        if (!conflict) return ok?.join('') ?? '';
        const { a, o, b } = conflict;
        const words = (lines: string[]): string[] => lines.join('').match(TOKEN) ?? [];
        // Only changed literals are safe to weave into a line that the lesson changes too.
        const onlyLiterals = a.join('').replace(LITERAL, '0') === o.join('').replace(LITERAL, '0');
        if (!byWords && onlyLiterals) return merge([words(a), words(o), words(b)], true);
        clashed ||= !byWords;
        return b.join('');
      })
      .join('');

  const merged = next.map(({ name, text }) => {
    const [myText, baseText] = [textOf(mine, name), textOf(base, name)];
    if (myText === undefined || baseText === undefined) return { name, text };
    const myLines = linesOf(myText.replace(/\n?$/, '\n'));
    if (myLines.length <= MOST_LINES) {
      return { name, text: merge([myLines, linesOf(baseText), linesOf(text)], false) };
    }
    clashed = true;
    return { name, text };
  });
  const isOwn = (name: string): boolean => (textOf(base, name) ?? textOf(next, name)) === undefined;
  return { files: [...merged, ...mine.filter(({ name }) => isOwn(name))], clashed };
}
