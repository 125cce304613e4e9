// Where in a script new statements can go without landing inside another.
import type { SyntaxNode } from '@lezer/common';
import { givenTo, inside, isFunction } from '../advice/nodes';
import { firstValue, type Located, type Reading } from '../advice/reading';
import type { Source, Span } from '../advice/source';

/** The statements that a script opens with, none of which can need a picture or a sound. */
const OPENING =
  /^(import\b[^(]|.use strict|(const|let|var) [^=]+= *(new (Image|Audio)\(|document\.(querySelector|getElementById)\(|[\w.]+\.getContext\()|[^\s=]+\.src = ['"]|let \S+(Image|Sound)\d*(: any)?;)/;
const REST_OF_LINE = /^[ \t]*(\/\/.*)?(?=\n|$)/;
const P5_CHOICE = /^\/\/ @p5 .*/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** The offset after a script's opening statements, which is before anything that could use a new name. */
export function afterOpening(source: Source, script: Span): number {
  let at = script.from;
  for (const node of source.tree.topNode.getChildren('Statement')) {
    if (node.from < script.from) continue;
    if (
      node.to > script.to ||
      !OPENING.test(source.read(node)) ||
      inside(source, node, '⚠').length > 0
    )
      break;
    at = node.to;
  }
  const skip = (pattern: RegExp): void => {
    at += pattern.exec(source.text.slice(at, script.to))?.[0].length ?? 0;
  };
  skip(at > script.from ? REST_OF_LINE : P5_CHOICE);
  // Comments with a blank line after them belong to what is above, and others to what is below.
  const [paragraph = ''] = source.text
    .slice(at, script.to)
    // A blank line inside a comment ends no paragraph.
    .replace(COMMENT, (comment) => '/'.repeat(comment.length))
    .split(/\n[ \t]*\n/);
  if (paragraph && source.scan.code.slice(at, at + paragraph.length).trim() === '')
    at += paragraph.trimEnd().length;
  return at;
}

/** One of the functions that p5 calls, such as `setup`, however it is written. */
export function sketchFunction(
  reading: Reading,
  name: string,
): (Located & { body: SyntaxNode }) | undefined {
  const declared = (reading.declarations.get(name) ?? [])
    .filter(({ scope }) => !scope)
    .map(({ source, node }) => ({ source, node: firstValue(node) ?? node.parent }));
  const onWindow = (reading.members.get(name) ?? []).filter(
    ({ source, node }) => source.read(node.parent?.firstChild) === 'window',
  );
  const assigned = [...(reading.uses.get(name) ?? []), ...onWindow].map(({ source, node }) => ({
    source,
    node: givenTo(node),
  }));
  for (const { source, node } of [...declared, ...assigned]) {
    const body = node && isFunction(node) && node.getChild('Block');
    if (node && body) return { source, node, body };
  }
  return undefined;
}

/** The white space that begins the line at `offset`. */
export function indentAt({ text }: Source, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';
}
