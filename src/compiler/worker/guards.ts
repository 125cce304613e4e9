import type { AnyNode, BlockStatement, Function as FunctionNode, Node, Program } from 'acorn';
import type MagicString from 'magic-string';
import { MANY_TURNS } from '../../core/counting';
import { FUEL, HOOKS, siteOf } from '../../core/program';
import { placeOf } from './analyse';
import { briefFunctions, isBrief, isNamed, LOOPS, mayRunOtherCode } from './cost';
import { type Count, countOf } from './counted';
import { walk } from './walk';

const FUNCTIONS = /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/;

type Loop = Node & { body: Node; test?: Node | null; update?: Node | null; await?: boolean };

const OWN_FUEL = `${FUEL}Here`;
const TURNS = `${FUEL}Turns`;

/**
 * Spends fuel at the start of every loop body, and of every function that could recurse. A brief
 * inner loop has fuel of its own, in a register, and spends none at all if it is sure to end soon.
 * Nothing adds a line.
 */
export function addGuards(file: string, tree: Program, code: MagicString): void {
  const site = (node: Node): string => JSON.stringify(siteOf(placeOf(file, node)));
  const refuel = (node: Node, turns: number): string => `${HOOKS}.refuel(${site(node)},${turns})`;
  const spend = (node: Node, turns = 0): string => `--${FUEL}<0&&(${FUEL}=${refuel(node, turns)})`;
  const spendOwn = (loop: Node): string =>
    `--${OWN_FUEL}<0&&(${refuel(loop, MANY_TURNS)},${OWN_FUEL}=${MANY_TURNS})`;
  // Children are visited first, so an outer wrapper must go outside what is already there.
  const wrap = (node: Node, before: string, after: string): void => {
    code.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const noteThrown = (value: Node, at: Node): void =>
    wrap(value, ` ${HOOKS}.thrown(${site(at)},(`, '))');
  /** Where each call starts that no function has yet been found round. */
  const calls: number[] = [];
  const takeCallsIn = ({ start }: Node): number[] =>
    calls.splice(calls.findLastIndex((call) => call < start) + 1);
  const brief = briefFunctions(tree);
  const outerLoops = new Set<Node | undefined>();

  const guardLoop = (loop: Loop, ancestors: readonly Node[]): void => {
    const above = ancestors.slice(0, -1);
    outerLoops.add(above.findLast(({ type }) => LOOPS.test(type)));
    const eachTurn = [loop.body, loop.test, loop.update].flatMap((part) => part ?? []);
    if (outerLoops.has(loop) || loop.await || !isBrief(eachTurn, brief)) {
      wrap(loop.body, `{${spend(loop, 1)};`, '}');
      return;
    }
    // A label must stay right before its loop.
    const statement =
      ancestors[above.findLastIndex(({ type }) => type !== 'LabeledStatement') + 1] ?? loop;
    const count = countOf(loop as AnyNode, brief);
    if (count) guardCounted(loop, statement, count);
    else {
      wrap(loop.body, `{${spendOwn(loop)};`, '}');
      wrap(
        statement,
        `{let ${OWN_FUEL}=${MANY_TURNS};`,
        `;${FUEL}-=(${MANY_TURNS}-${OWN_FUEL})>>8}`,
      );
    }
  };

  /** Pays on entry. The test in its body never changes, so the engine takes it out of the loop. */
  const guardCounted = (loop: Loop, statement: Node, { end, counter }: Count): void => {
    const pay = `${FUEL}-=(${TURNS}=${HOOKS}.turns(${counter?.name ?? 0},${TURNS}))>>8`;
    // If the end cannot be read, the loop itself throws, from the learner's own place.
    const readEnd = `let ${OWN_FUEL}=${MANY_TURNS},${TURNS};try{${TURNS}=${end}}catch{}`;
    wrap(loop.body, `{${TURNS}===${MANY_TURNS}&&${spendOwn(loop)};`, '}');
    if (counter) code.appendLeft(counter.declaration.end, `,${FUEL}Left=${pay}`);
    wrap(statement, `{${readEnd}${counter ? '' : `${pay};`}`, '}');
  };

  walk(tree, (node, ancestors) => {
    if (mayRunOtherCode(node)) calls.push(node.start);
    if (LOOPS.test(node.type)) guardLoop(node as Loop, ancestors);
    else if (FUNCTIONS.test(node.type) && takeCallsIn(node).length > 0) {
      const { body } = node as FunctionNode;
      if (body.type === 'BlockStatement') insertFirst(code, body, spend(node));
      else wrap(body, `(${spend(node)},`, ')');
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

function isReject(callee: AnyNode): boolean {
  return isNamed(callee.type === 'MemberExpression' ? callee.property : callee, 'reject');
}
