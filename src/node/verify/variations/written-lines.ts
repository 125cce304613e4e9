import { diffIndices } from 'node-diff3';
import ts from 'typescript';
import type { Files } from '../../../core/program';

/** A file of a solution, and which of it the learner writes. */
export interface WrittenFile {
  source: ts.SourceFile;
  starter: ts.SourceFile;
  /** Whether a node begins on a line that the starter does not have. */
  isWritten(node: ts.Node): boolean;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

const parse = (name: string, text: string): ts.SourceFile =>
  ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);

export function writtenFiles(starter: Files, solution: Files): WrittenFile[] {
  const rows = (text: string): string[] => text.split('\n').map((row) => row.trim());
  return solution.map(({ name, text }) => {
    const before = starter.find((file) => file.name === name)?.text ?? '';
    const changes = diffIndices(rows(before), rows(text)).map(({ buffer2 }) => buffer2);
    const source = parse(name, text);
    const isWritten = (node: ts.Node): boolean => {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      return changes.some(([start, length]) => line >= start && line < start + length);
    };
    return { source, starter: parse(name, before), isWritten };
  });
}

export function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
}

export const identifiersIn = (node: ts.Node): ts.Identifier[] =>
  descendants(node).filter(ts.isIdentifier);

export function isDeclaredHere(name: ts.Identifier): boolean {
  const { parent } = name;
  const declares =
    ts.isVariableDeclaration(parent) ||
    ts.isParameter(parent) ||
    ts.isBindingElement(parent) ||
    ts.isFunctionDeclaration(parent) ||
    ts.isClassDeclaration(parent);
  return declares && parent.name === name;
}

/** Whether it names a member or a key, and not a variable. */
export function isMemberName(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isBindingElement(parent)) return parent.propertyName === name;
  const hasMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isClassElement(parent) ||
    ts.isTypeElement(parent);
  return hasMember && parent.name === name;
}

export const replacing = (node: ts.Node, text: string): Edit => ({
  start: node.getStart(),
  end: node.getEnd(),
  text,
});

export function applyEdits(text: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
      text,
    );
}
