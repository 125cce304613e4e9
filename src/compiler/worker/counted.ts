import type { AnyNode, ForOfStatement, ForStatement, MemberExpression, Node } from 'acorn';
import { HOOKS } from '../../core/program';
import { type BriefFunctions, isNamed, mayRunOtherCode } from './cost';
import { walk } from './walk';

/** Tests, each with an update that brings the counter towards its end. */
const APPROACHES = new Set(['< ++', '< +=', '<= ++', '<= +=', '> --', '> -=', '>= --', '>= -=']);

/** A loop whose number of turns is known as it starts. */
export interface Count {
  /** An expression for where it ends, which can be read beforehand without changing anything. */
  end: string;
  /** The variable that counts, and its declaration. A `for…of` has none, and counts from 0. */
  counter?: { name: string; declaration: Node };
}

interface Changes {
  /** Of variables and of properties alike, as `window.n` may be `n`. */
  names: Set<string>;
  mayGrowList: boolean;
}

/** `loop` must be brief. Gives nothing if a turn might move the counter or the end. */
export function countOf(loop: AnyNode, functions: BriefFunctions): Count | undefined {
  if (loop.type === 'ForOfStatement') return countOfList(loop, functions);
  return loop.type === 'ForStatement' ? countOfRange(loop, functions) : undefined;
}

function countOfList(loop: ForOfStatement, functions: BriefFunctions): Count | undefined {
  const { left, right, body } = loop;
  if (left.type !== 'VariableDeclaration' || right.type !== 'Identifier') return undefined;
  const changes = changesIn([left, body], functions);
  return changes && !changes.mayGrowList ? { end: lengthOf(right.name) } : undefined;
}

function countOfRange(loop: ForStatement, functions: BriefFunctions): Count | undefined {
  const { init, test, update, body } = loop;
  if (init?.type !== 'VariableDeclaration' || init.kind !== 'let') return undefined;
  const [{ id } = {}, ...others] = init.declarations;
  if (id?.type !== 'Identifier' || others.length > 0) return undefined;
  const { name } = id;
  if (test?.type !== 'BinaryExpression' || !isNamed(test.left, name)) return undefined;
  if (!update || !APPROACHES.has(`${test.operator} ${stepOf(update, name)}`)) return undefined;
  const changes = changesIn([init, body], functions);
  if (!changes || changes.names.has(name)) return undefined;
  changes.names.add(name);
  const end = steadyEnd(test.right, changes);
  return end ? { end, counter: { name, declaration: init } } : undefined;
}

/** The operator of an update that moves the counter by at least 1. */
function stepOf(update: AnyNode, counter: string): string | undefined {
  if (update.type === 'UpdateExpression' && isNamed(update.argument, counter))
    return update.operator;
  if (update.type !== 'AssignmentExpression' || !isNamed(update.left, counter)) return undefined;
  return (numberIn(update.right) ?? 0) >= 1 ? update.operator : undefined;
}

function steadyEnd(end: AnyNode, { names, mayGrowList }: Changes): string | undefined {
  const steadyName = (node: AnyNode): string | undefined =>
    node.type === 'Identifier' && !names.has(node.name) ? node.name : undefined;
  const list =
    end.type === 'MemberExpression' && isLength(end) && !mayGrowList && steadyName(end.object);
  return list ? lengthOf(list) : (steadyName(end) ?? numberIn(end)?.toString());
}

function numberIn(node: AnyNode): number | undefined {
  return node.type === 'Literal' && typeof node.value === 'number' ? node.value : undefined;
}

const lengthOf = (list: string): string => `${HOOKS}.lengthOf(${list})`;

function isLength({ computed, property }: MemberExpression): boolean {
  return !computed && isNamed(property, 'length');
}

/** What `parts` and the functions that they call might change, unless that could be anything. */
function changesIn(parts: Node[], functions: BriefFunctions): Changes | undefined {
  const changes: Changes = { names: new Set(), mayGrowList: false };
  let isKnown = true;
  const noteTarget = (target: AnyNode): void => {
    if (target.type === 'Identifier') changes.names.add(target.name);
    else if (target.type !== 'MemberExpression') isKnown = false;
    else if (target.computed || isLength(target)) changes.mayGrowList = true;
    else if (target.property.type === 'Identifier') changes.names.add(target.property.name);
  };
  const reached = new Set(parts);
  for (const part of reached) {
    walk(part, (node) => {
      if (node.type === 'AssignmentExpression') noteTarget(node.left);
      else if (node.type === 'UpdateExpression') noteTarget(node.argument);
      else if (node.type === 'CallExpression' && mayRunOtherCode(node)) {
        const called = node.callee.type === 'Identifier' && functions.get(node.callee.name);
        if (called) reached.add(called);
        else isKnown = false;
      }
    });
  }
  return isKnown ? changes : undefined;
}
