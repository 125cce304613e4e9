// Slips in the lines that a learner writes, which a step's goals must notice.
import ts from 'typescript';
import { hashOfText } from '../../../core/hash';
import { MUTANT_KINDS } from '../../../core/lesson/answers';
import type { Files } from '../../../core/program';
import { movedOut, swappableNext } from './moves';
import {
  applyEdits,
  descendants,
  type Edit,
  identifiersIn,
  isDeclaredHere,
  isMemberName,
  replacing,
  type WrittenFile,
  writtenFiles,
} from './written-lines';

export interface Mutant {
  kind: (typeof MUTANT_KINDS)[number];
  /** The line of the solution that it changes, trimmed. */
  line: string;
  /** What was done to it, for the author. */
  change: string;
  files: Files;
}

interface Mutation {
  kind: Mutant['kind'];
  at: ts.Node;
  edits: Edit[];
  change?: string;
}

const MOST_MUTANTS = 24;

const pairs = (...list: string[]): Map<string, string> =>
  new Map(list.flatMap((word, index) => [[word, list[index ^ 1] ?? '']]));
const OPERATORS = pairs('+', '-', '+=', '-=', '<', '>', '<=', '>=');
const METHODS = pairs('add', 'sub');
const WAVES = pairs('sin', 'cos');
const AXES = pairs('x', 'y', 'X', 'Y');

/** The same ones every time, taken from each kind in turn. */
export function mutantsOf(starter: Files, solution: Files): Mutant[] {
  const all = writtenFiles(starter, solution).flatMap((file) =>
    descendants(file.source)
      .filter((node) => !steersLoop(node))
      .flatMap((node) => mutationsAt(node, file))
      .map((mutation) => toMutant(mutation, file.source, solution)),
  );
  const ranked = MUTANT_KINDS.flatMap((kind) =>
    all
      .filter((mutant) => mutant.kind === kind)
      .sort((a, b) =>
        hashOfText(a.line + a.change).localeCompare(hashOfText(b.line + b.change), 'en'),
      )
      .map((mutant, rank) => ({ mutant, rank })),
  );
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_MUTANTS)
    .map(({ mutant }) => mutant);
}

/** A slip here makes a loop endless, which no check is needed for, and takes seconds to find. */
const steersLoop = (node: ts.Node): boolean =>
  ts.findAncestor(
    node,
    (each) =>
      each.parent !== undefined &&
      (ts.isWhileStatement(each.parent) ||
        (ts.isForStatement(each.parent) && each.parent.incrementor === each)),
  ) !== undefined;

function mutationsAt(node: ts.Node, file: WrittenFile): Mutation[] {
  if (ts.isStatement(node)) return statementMutations(node, file);
  if (!file.isWritten(node)) return [];
  const mutation = (kind: Mutant['kind'], at: ts.Node, text: string | undefined): Mutation[] =>
    text ? [{ kind, at, edits: [replacing(at, text)] }] : [];
  if (ts.isBinaryExpression(node)) {
    return mutation('sign', node.operatorToken, OPERATORS.get(node.operatorToken.getText()));
  }
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken) {
    return mutation('sign', node, node.operand.getText());
  }
  if (!ts.isIdentifier(node) || isDeclaredHere(node)) return [];
  if (isMemberName(node) && !ts.isPropertyAccessExpression(node.parent)) return [];
  const key = ts.isShorthandPropertyAssignment(node.parent) ? `${node.text}: ` : '';
  const [other, number] = [otherAxis(node, file), startingNumber(node, file)];
  return [
    ...mutation('sign', node, isMemberName(node) ? METHODS.get(node.text) : undefined),
    ...mutation('axis', node, other && key + other),
    ...mutation('constant', node, number && key + number),
  ];
}

function statementMutations(statement: ts.Statement, { isWritten }: WrittenFile): Mutation[] {
  const found: Mutation[] = [];
  const add = (kind: Mutant['kind'], at: ts.Node, change: string, edits: Edit[]): void => {
    if (isWritten(at)) found.push({ kind, at, edits, change });
  };
  const hasEffect =
    ts.isExpressionStatement(statement) ||
    ts.isIfStatement(statement) ||
    ts.isIterationStatement(statement, false) ||
    ts.isBreakOrContinueStatement(statement);
  if (hasEffect) add('drop', statement, 'is left out', [replacing(statement, ';')]);
  const next = swappableNext(statement);
  if (next) {
    const edits = [replacing(statement, next.getText()), replacing(next, statement.getText())];
    if (isWritten(statement)) add('move', statement, 'goes after the next statement', edits);
    else add('move', next, 'goes before the statement above', edits);
  }
  const outside = movedOut(statement);
  if (outside) add('move', statement, 'goes after its closing }', outside);
  return found;
}

function otherAxis(name: ts.Identifier, { source }: WrittenFile): string | undefined {
  const other = name.text.replace(
    /(?<=^[a-z]?)[xy]$|(?<=[a-z])[XY]$/,
    (axis) => AXES.get(axis) ?? '',
  );
  if (other === name.text) return isMemberName(name) ? WAVES.get(name.text) : undefined;
  return identifiersIn(source).some(({ text }) => text === other) ? other : undefined;
}

/** The number that the starter gives a top-level name, where this is a reading of that name. */
function startingNumber(name: ts.Identifier, { source, starter }: WrittenFile): string | undefined {
  const { parent } = name;
  const isTarget =
    ts.isPostfixUnaryExpression(parent) ||
    (ts.isBinaryExpression(parent) &&
      parent.left === name &&
      /^[-+*/%]?=$/.test(parent.operatorToken.getText()));
  const namesakes = identifiersIn(source).filter(
    (each) => each.text === name.text && isDeclaredHere(each),
  );
  if (isTarget || isMemberName(name) || namesakes.length !== 1) return undefined;
  const value = starter.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find((declaration) => declaration.name.getText() === name.text)
    ?.initializer?.getText();
  if (!value || !Number.isFinite(Number(value))) return undefined;
  return value.startsWith('-') ? `(${value})` : value;
}

function toMutant(
  { kind, at, edits, change }: Mutation,
  source: ts.SourceFile,
  solution: Files,
): Mutant {
  const { line } = source.getLineAndCharacterOfPosition(at.getStart());
  const text = applyEdits(source.text, edits);
  const lineIn = (whole: string): string => whole.split('\n')[line]?.trim() ?? '';
  return {
    kind,
    line: lineIn(source.text),
    change: change ?? `becomes "${lineIn(text)}"`,
    files: solution.map((file) => (file.name === source.fileName ? { ...file, text } : file)),
  };
}
