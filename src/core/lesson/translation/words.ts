import type { Code, Nodes, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { hashOfText } from '../../hash';
import { LessonError } from '../lesson-error';
import type { Step } from '../types';

/** Stands in a translation where the English has a fence. */
export const CODE_MARK = '<!-- code -->';

const STAMP = /^<!--\s*english:\s*(\w+)\s*-->$/;

export const stampOf = (hash: string): string => `<!-- english: ${hash} -->`;

/** Takes out the hash of the English that a section was translated from. */
export function readStamp(body: RootContent[]): { hash?: string; rest: RootContent[] } {
  const hashIn = (node: RootContent): string | undefined =>
    node.type === 'html' ? STAMP.exec(node.value.trim())?.[1] : undefined;
  return { hash: body.map(hashIn).find(Boolean), rest: body.filter((node) => !hashIn(node)) };
}

/** Changes when the words or the code that they talk about do, but not when lines are rewrapped. */
export function hashOfWords(words: unknown): string {
  return hashOfText(
    JSON.stringify(words, (key, value) => {
      if (key === 'position' || key === 'spread' || key === 'line') return undefined;
      return typeof value === 'string' ? value.replace(/\s+/g, ' ') : value;
    }),
  );
}

export function hashOfStep({ title, prose, goals, afterword, hints, solution }: Step): string {
  const goalWords = goals.map(({ label, messages }) => [label, messages]);
  return hashOfWords([title, prose, goalWords, afterword, hints, solution?.prose]);
}

export function nodesOfType<Type extends Nodes['type']>(
  nodes: RootContent[],
  type: Type,
): Extract<Nodes, { type: Type }>[] {
  const found: Nodes[] = [];
  visit({ type: 'root', children: nodes }, type, (node) => void found.push(node));
  return found as Extract<Nodes, { type: Type }>[];
}

/** The translated blocks, with the English fences put in at their marks. */
export function withEnglishCode(
  translated: RootContent[],
  english: RootContent[],
  line: number,
): RootContent[] {
  const [stray] = nodesOfType(translated, 'code');
  if (stray) throw new LessonError(stray, `A translation has no code. Put ${CODE_MARK} here.`);

  const pictures = (nodes: RootContent[]): string =>
    nodesOfType(nodes, 'image')
      .map(({ url }) => url)
      .join(', ');
  if (pictures(translated) !== pictures(english)) {
    throw new LessonError(
      line,
      `Show the same figures as the English: ${pictures(english) || 'none'}.`,
    );
  }
  if (
    english.some(({ type }) => type === 'paragraph') &&
    !translated.some(({ type }) => type === 'paragraph')
  ) {
    throw new LessonError(line, 'The English has text here that the translation lacks.');
  }

  const fences: Code[] = nodesOfType(english, 'code');
  const marks = nodesOfType(translated, 'html').filter(({ value }) => value.trim() === CODE_MARK);
  if (marks.length !== fences.length) {
    throw new LessonError(
      translated[0] ?? line,
      `This part needs ${fences.length} lines of ${CODE_MARK}, each between blank lines, but has ${marks.length}.`,
    );
  }
  for (const [index, mark] of marks.entries()) Object.assign(mark, fences[index]);
  return translated;
}
