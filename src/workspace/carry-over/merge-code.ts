import { diff3Merge, diffIndices } from 'node-diff3';
import type { Files } from '../../core/program';

/** Comparing lines costs the square of their number at worst, so longer files are not merged. */
const MOST_LINES = 2000;

/** Comments count too, as a draft that was begun in one language may go on in another. */
const LITERAL = /\/\/.*|'[^'\n]*'|"[^"\n]*"|-?\b\d+(?:\.\d+)?\b/g;
const TOKEN = new RegExp(`${LITERAL.source}|[\\p{L}\\p{N}_$]+|[^]`, 'gu');

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
const skeleton = (code = ''): string => code.replace(LITERAL, '0').trim();
const textOf = (files: Files, name: string): string | undefined =>
  files.find((file) => file.name === name)?.text;

/** `base` with only the numbers, colours and other strings that `mine` changed. */
export function withOwnLiterals(base: Files, mine: Files): Files {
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
 * Brings the changes from `base` to `next` into `mine`. Where both changed the same lines, `next`
 * wins and `clashed` is true, unless all that `mine` changed there was literals.
 */
export function mergeFiles(
  mine: Files,
  base: Files,
  next: Files,
): { files: Files; clashed: boolean } {
  let clashed = false;

  const settle = ({ a, o, b }: Conflict): string => {
    const woven = weave({ a, o, b });
    if (woven) return woven.join('');
    const words = (lines: string[]): string[] => lines.join('').match(TOKEN) ?? [];
    if (skeleton(a.join('')) === skeleton(o.join(''))) {
      return merge(words(a), words(o), words(b), (conflict) =>
        (weave(conflict) ?? conflict.b).join(''),
      );
    }
    clashed = true;
    return b.join('');
  };

  const merged = next.map(({ name, text }) => {
    const [myText, baseText] = [textOf(mine, name), textOf(base, name)];
    if (myText === undefined || baseText === undefined) return { name, text };
    const myLines = linesOf(myText.replace(/\n?$/, '\n'));
    if (myLines.length <= MOST_LINES) {
      return { name, text: merge(myLines, linesOf(baseText), linesOf(text), settle) };
    }
    clashed = true;
    return { name, text };
  });
  const isOwn = (name: string): boolean => (textOf(base, name) ?? textOf(next, name)) === undefined;
  return { files: [...merged, ...mine.filter(({ name }) => isOwn(name))], clashed };
}

/** Two changed versions, `a` and `b`, of the original `o`. */
type Conflict = Record<'a' | 'o' | 'b', string[]>;

function merge(
  a: string[],
  o: string[],
  b: string[],
  settle: (conflict: Conflict) => string,
): string {
  return diff3Merge(a, o, b)
    .map(({ ok = [], conflict }) => (conflict ? settle(conflict) : ok.join('')))
    .join('');
}

/** Applies both sides' changes if they only touch, which diff3 counts as a conflict. */
function weave({ a, o, b }: Conflict): string[] | undefined {
  const changes = [...diffIndices(o, a), ...diffIndices(o, b)].sort(
    (one, other) => one.buffer1[0] - other.buffer1[0] || one.buffer1[1] - other.buffer1[1],
  );
  const woven: string[] = [];
  let done = 0;
  for (const {
    buffer1: [start, length],
    buffer2Content,
  } of changes) {
    if (start < done) return undefined;
    woven.push(...o.slice(done, start), ...buffer2Content);
    done = start + length;
  }
  return [...woven, ...o.slice(done)];
}
