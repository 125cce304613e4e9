import type { AnyNode, BlockStatement, Function as FunctionNode, Node, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { FUEL, HOOKS, siteOf } from '../protocol/program';
import { placeOf } from './analyse';

const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const FUNCTIONS = /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/;

/**
 * Spends fuel at the start of every loop body, and of every function that could recurse.
 * Nothing here adds a line.
 */
export function addGuards(file: string, tree: Program, code: MagicString): void {
  const site = (node: Node): string => JSON.stringify(siteOf(placeOf(file, node)));
  const spend = (node: Node, isLoop: boolean): string =>
    `--${FUEL}<0&&(${FUEL}=${HOOKS}.refuel(${site(node)}${isLoop ? ',1' : ''}))`;
  // Children are visited first, so an outer wrapper must go outside what is already there.
  const wrap = (node: Node, before: string, after: string): void => {
    code.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const noteThrown = (value: Node, at: Node): void =>
    wrap(value, ` ${HOOKS}.thrown(${site(at)},(`, '))');
  const callers = new Set<Node>();

  fullAncestor(tree, (visited, _, ancestors) => {
    const node = visited as AnyNode;
    if (mayRunOtherCode(node)) {
      const caller = ancestors.findLast(({ type }) => FUNCTIONS.test(type));
      if (caller) callers.add(caller);
    }
    if (LOOPS.test(node.type)) {
      wrap((node as { body: Node }).body, `{${spend(node, true)};`, '}');
    } else if (callers.has(node)) {
      const { body } = node as FunctionNode;
      if (body.type === 'BlockStatement') insertFirst(code, body, spend(node, false));
      else wrap(body, `(${spend(node, false)},`, ')');
    } else if (node.type === 'CatchClause') {
      insertFirst(code, node.body, `${HOOKS}.rethrow()`);
    } else if (node.type === 'ThrowStatement') noteThrown(node.argument, node);
    else if (node.type === 'CallExpression' && isReject(node.callee)) {
      const [reason] = node.arguments;
      if (reason && reason.type !== 'SpreadElement') noteThrown(reason, node);
    }
  });
}

/** Puts a statement at the top of a block or file, after any `'use strict'`. */
export function insertFirst(
  code: MagicString,
  block: BlockStatement | Program,
  statement: string,
): void {
  const directive = block.body.findLast((node) => 'directive' in node);
  const top = block.type === 'Program' ? (block.body[0]?.start ?? 0) : block.start + 1;
  code.appendLeft(directive?.end ?? top, `;${statement};`);
}

function mayRunOtherCode(node: AnyNode): boolean {
  if (node.type === 'NewExpression' || node.type === 'TaggedTemplateExpression') return true;
  if (node.type !== 'CallExpression') return false;
  const { callee } = node;
  return !(callee.type === 'MemberExpression' && isNamed(callee.object, 'Math'));
}

function isReject(callee: AnyNode): boolean {
  return isNamed(callee.type === 'MemberExpression' ? callee.property : callee, 'reject');
}

function isNamed(node: AnyNode, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}
