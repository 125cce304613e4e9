// Changes are found line by line, but Tidy may break the lesson's own statements at other places.
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';
import {
  endOf,
  isLiteral,
  type Line,
  listingOf,
  meaningOf,
  type Token,
  textOf,
} from './code-lines';

/** Code that ends where any layout would end a line: a statement, or the head of a block. */
interface Piece {
  lines: Line[];
  /** Without those that come and go with the layout. */
  tokens: Token[];
  /** Equal for pieces that differ only in layout and literals. */
  shape: string;
}

/** After these, `{` opens an object or a list of names. */
const BEFORE_OBJECT = /^(?:[=(,[:?]|return|import|export|type|const|let)$/;

function endsPiece({ tokens }: Line): boolean {
  const [last, before] = [tokens.at(-1)?.text, tokens.at(-2)?.text];
  if (last === '{') return before !== undefined && !BEFORE_OBJECT.test(before);
  return last === undefined || last === ';' || (last === '}' && before === undefined);
}

/** The brackets of each `(a * b) / c`, which change nothing, and which Tidy adds. */
function idleBrackets(tokens: Token[]): Token[] {
  const textAt = (at: number): string => tokens[at]?.text ?? '';
  return tokens.flatMap((open, at) => {
    if (open.text !== '(' || !/^(?:[-+=(,[<>?:]|return)$/.test(textAt(at - 1))) return [];
    let [end, depth] = [at + 1, 0];
    for (
      ;
      end < tokens.length && (depth > 0 || /^[*/%.([]$|[\p{L}\d_$]/u.test(textAt(end)));
      end++
    ) {
      depth += Number(/^[([]$/.test(textAt(end))) - Number(/^[)\]]$/.test(textAt(end)));
    }
    const isIdle = /^\)[*/%](?!\*)/.test(textAt(end) + textAt(end + 1) + textAt(end + 2));
    return isIdle ? [open, tokens[end] as Token] : [];
  });
}

function pieceOf(lines: Line[]): Piece {
  const all = lines.flatMap((line) => line.tokens);
  const isWrapped = lines[0]?.key === 'return (' && lines.at(-1)?.key === ')';
  const idle = new Set(idleBrackets(all));
  const tokens = all.filter((token, at) => {
    if (idle.has(token)) return false;
    if (token.text === ',') return !/^[)\]}]$/.test(all[at + 1]?.text ?? '');
    return !(isWrapped && (at === 1 || at === all.length - 2));
  });
  const words = tokens.map((token) => (isLiteral(token) ? '0' : token.text));
  const comments = lines.flatMap(({ comment }) => comment?.text ?? []);
  return { lines, tokens, shape: [...words, ...comments].join(' ') };
}

function piecesOf(lines: Line[]): Piece[] {
  const ends = lines.flatMap((line, at) =>
    endsPiece(line) || at === lines.length - 1 ? at + 1 : [],
  );
  return ends.map((end, index) => pieceOf(lines.slice(ends[index - 1] ?? 0, end)));
}

const breaksOf = ({ lines }: Piece): string => lines.map(({ tokens }) => tokens.length).join();
const meaningsOf = ({ tokens }: Piece): string => tokens.map(meaningOf).join(' ');

/** The text of `model`, with the literals of `piece`. */
function inLayoutOf(model: Piece, piece: Piece): string {
  const [text, start] = [textOf(model.lines), model.lines[0]?.from ?? 0];
  let at = 0;
  const parts = model.tokens.map((token, index) => {
    const gap = text.slice(at, token.from - start);
    at = endOf(token) - start;
    return gap + piece.tokens[index]?.text;
  });
  return parts.join('') + text.slice(at);
}

/** Gives the statements that a draft has from `step` the line breaks that they have there. */
export function withLessonLayout(draft: Files, { starter, solution }: Task): Files {
  const given = [starter, solution?.files ?? []];
  return draft.map((file) => {
    const originals = given.flat().filter(({ name }) => name === file.name);
    if (originals.every(({ text }) => text === file.text)) return file;
    const piecesIn = (each: Files[number]): Piece[] =>
      piecesOf(listingOf([each]).get(each.name) ?? []);
    const models = new Map<string, Piece[]>();
    for (const model of originals.flatMap(piecesIn)) {
      models.set(model.shape, [...(models.get(model.shape) ?? []), model]);
    }
    let isChanged = false;
    const texts = piecesIn(file).map((piece) => {
      const alike = models.get(piece.shape) ?? [];
      const same = alike.filter((model) => meaningsOf(model) === meaningsOf(piece));
      const choices = same.length > 0 ? same : alike;
      const isAsGiven = choices.some((model) => breaksOf(model) === breaksOf(piece));
      if (!choices[0] || isAsGiven) return textOf(piece.lines);
      isChanged = true;
      return inLayoutOf(choices[0], piece);
    });
    return isChanged ? { ...file, text: texts.join('') } : file;
  });
}
