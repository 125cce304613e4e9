import type { Node, Options, Pattern, Program } from 'acorn';
import type { Place } from '../../core/program';
import { parse } from './chain-parser';

export interface Parsed {
  tree: Program;
  isModule: boolean;
}

export class ParseError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(message);
  }
}

type AcornError = SyntaxError & { pos: number; loc: { line: number; column: number } };

/** A file is a classic script unless it only makes sense as a module. Throws `ParseError`. */
export function parseJavaScript(code: string): Parsed {
  const errors: AcornError[] = [];
  for (const sourceType of ['script', 'module'] satisfies Options['sourceType'][]) {
    try {
      const tree = parse(code, { ecmaVersion: 'latest', sourceType, locations: true });
      return { tree, isModule: sourceType === 'module' };
    } catch (error) {
      errors.push(error as AcornError);
    }
  }
  const farthest = errors.reduce((a, b) => (b.pos > a.pos ? b : a));
  const { line = 1, column = 0 } = farthest.loc ?? {};
  throw new ParseError(farthest.message.replace(/ \(\d+:\d+\)$/, ''), line, column);
}

export function placeOf(file: string, node: Node): Place {
  return { file, line: node.loc?.start.line ?? 1, column: node.loc?.start.column ?? 0 };
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn('value' in part ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

export interface Binding {
  name: string;
  isConstant: boolean;
}

/** The names that one top-level statement declares. */
export function bindingsOf(statement: Node): Binding[] {
  const outer = statement as Program['body'][number];
  const node = 'declaration' in outer ? outer.declaration : outer;
  if (node?.type === 'VariableDeclaration') {
    const isConstant = node.kind !== 'let' && node.kind !== 'var';
    return node.declarations.flatMap(({ id }) => namesIn(id)).map((name) => ({ name, isConstant }));
  }
  const isNamed = node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration';
  return isNamed && node.id ? [{ name: node.id.name, isConstant: false }] : [];
}
