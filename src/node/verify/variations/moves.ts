// The ways of moving a statement that should change what a program does.
import ts from 'typescript';
import { descendants, type Edit, identifiersIn, isDeclaredHere, replacing } from './written-lines';

const PAINTS = /\.(fill|stroke)(Rect|Text)?$/;
const AFFECTS_DRAWING = /\.(translate|rotate|scale|restore|clearRect)$/;
const DRAWS = /\.(arc|moveTo|lineTo|translate|rotate|(fill|stroke)(Rect|Text))$/;

const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
  node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;

const calleeOf = (statement: ts.Statement): string =>
  ts.isExpressionStatement(statement) && ts.isCallExpression(statement.expression)
    ? statement.expression.expression.getText()
    : '';

/** What a statement assigns to, and what it calls a method of for the effect. */
function changedBy(statement: ts.Statement): string[] {
  const receiver = /^(.+)\.\w+$/.exec(calleeOf(statement))?.[1];
  const assigned = descendants(statement).flatMap((node) => {
    if (isAssignment(node)) return node.left.getText();
    return ts.isPostfixUnaryExpression(node) ? node.operand.getText() : [];
  });
  return [...assigned, ...(receiver && !/^(ctx|context|this)$/.test(receiver) ? [receiver] : [])];
}

const mentions = (node: ts.Node, text: string): boolean =>
  descendants(node).some((each) => each.getText() === text);

const usesNamesOf = (user: ts.Node, owner: ts.Node): boolean =>
  identifiersIn(owner).some((name) => isDeclaredHere(name) && mentions(user, name.text));

const addsOnly = (statement: ts.Statement): boolean =>
  /^[\w.]+( [-+]= |\.(add|sub|push|applyForce)\()/.test(statement.getText());

function orderMatters(first: ts.Statement, second: ts.Statement): boolean {
  const pair = [first, second];
  if (pair.every(ts.isIfStatement)) return false;
  if (pair.every(addsOnly) && changedBy(first)[0] === changedBy(second)[0]) return false;
  const [a, b] = [calleeOf(first), calleeOf(second)];
  return (
    (/Style =|\.font =/.test(first.getText()) &&
      ts.isExpressionStatement(first) &&
      PAINTS.test(b)) ||
    (AFFECTS_DRAWING.test(a) && DRAWS.test(b)) ||
    (DRAWS.test(a) && AFFECTS_DRAWING.test(b)) ||
    changedBy(first).some((text) => mentions(second, text)) ||
    changedBy(second).some((text) => mentions(first, text))
  );
}

const isMovable = (statement: ts.Statement): boolean =>
  ts.isExpressionStatement(statement) ||
  ts.isIfStatement(statement) ||
  ts.isVariableStatement(statement) ||
  ts.isIterationStatement(statement, false);

/** The statement after this one, if the two can change places and that should show. */
export function swappableNext(statement: ts.Statement): ts.Statement | undefined {
  const { parent } = statement;
  if (!ts.isBlock(parent) && !ts.isSourceFile(parent)) return undefined;
  const next = parent.statements[parent.statements.indexOf(statement) + 1];
  if (!next || ![statement, next].every(isMovable)) return undefined;
  // Using a name before it is declared only throws.
  if (ts.isVariableStatement(statement) && usesNamesOf(next, statement)) return undefined;
  return orderMatters(statement, next) ? next : undefined;
}

/** Puts the last statement of a loop or an `if` after it. */
export function movedOut(statement: ts.Statement): Edit[] | undefined {
  const { parent: block } = statement;
  if (!ts.isBlock(block) || block.statements.at(-1) !== statement) return undefined;
  const { parent: owner } = block;
  const isControl = ts.isIfStatement(owner) || ts.isIterationStatement(owner, false);
  if (!isControl || owner.getEnd() !== block.getEnd()) return undefined;
  if (!ts.isExpressionStatement(statement) || usesNamesOf(statement, owner)) return undefined;
  const after = { start: owner.getEnd(), end: owner.getEnd(), text: ` ${statement.getText()}` };
  return [replacing(statement, ''), after];
}
