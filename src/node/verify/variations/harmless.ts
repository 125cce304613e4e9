// What learners add to a right answer, which a step's goals must still pass.
import { toString as textOf } from 'mdast-util-to-string';
import ts from 'typescript';
import type { HARMLESS_KINDS } from '../../../core/lesson/answers';
import { nodesOfType } from '../../../core/lesson/translation/words';
import { finalFiles, type Step } from '../../../core/lesson/types';
import { type Files, mainFile } from '../../../core/program';
import { decorationScript, END_OF_SET_UP } from './decoration';
import {
  applyEdits,
  identifiersIn,
  isDeclaredHere,
  isMemberName,
  replacing,
  writtenFiles,
} from './written-lines';

export type HarmlessKind = (typeof HARMLESS_KINDS)[number];

/** A step's solution with all of these changes. */
export function withHarmless(step: Step, kinds: readonly HarmlessKind[]): Files {
  const files = kinds.includes('names') ? withOtherNames(step) : finalFiles(step);
  const main = mainFile(files);
  return [
    { name: 'decoration.js', text: decorationScript(kinds) },
    ...files.map((file) => (file === main ? { ...file, text: file.text + END_OF_SET_UP } : file)),
  ];
}

/** The names that the learner is free to choose. */
export function ownNames(step: Step): string[] {
  const files = writtenFiles(step.starter, finalFiles(step));
  const told = [...step.prose, ...step.afterword, ...step.goals.flatMap(({ label }) => label)];
  const code = [...nodesOfType(told, 'inlineCode'), ...nodesOfType(told, 'code')];
  const given = new Set([
    ...code.flatMap((node) => textOf(node).match(/[\w$]+/g) ?? []),
    ...writtenFiles([], step.starter).flatMap(({ source }) =>
      identifiersIn(source).map(({ text }) => text),
    ),
  ]);
  const declared = files.flatMap(({ source }) => identifiersIn(source).filter(isDeclaredHere));
  // A constructor's `public x` is a member too, and p5 calls functions by their names.
  for (const { parent, text } of declared) {
    if (ts.isParameterPropertyDeclaration(parent, parent.parent)) given.add(text);
  }
  const names = declared.map(({ text }) => text).filter((name) => !/^(setup|draw)$/.test(name));
  return [...new Set(names)].filter((name) => !given.has(name));
}

function withOtherNames(step: Step): Files {
  const names = new Set(ownNames(step));
  return writtenFiles([], finalFiles(step)).map(({ source }) => {
    const edits = identifiersIn(source)
      .filter((name) => names.has(name.text) && !isMemberName(name))
      .map((name) =>
        replacing(name, `${isAlsoKey(name) ? `${name.text}: ` : ''}${name.text}OfMine`),
      );
    return { name: source.fileName, text: applyEdits(source.text, edits) };
  });
}

/** As in `{ x }`, on either side of an `=`. */
function isAlsoKey(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  return (
    ts.isBindingElement(parent) &&
    parent.name === name &&
    !parent.propertyName &&
    !parent.dotDotDotToken &&
    ts.isObjectBindingPattern(parent.parent)
  );
}
