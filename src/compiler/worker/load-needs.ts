import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { base, recursive, simple, type WalkerCallback } from 'acorn-walk';
import { bindingsOf, namesIn } from './analyse';

/** Outside names that some code uses. A property of one counts too, as `Game.Shape`. */
export interface Uses {
  read: Set<string>;
  /** Those that it calls, makes with `new`, extends, or calls a method of. */
  called: Set<string>;
}

/** What a script gives to others, and what it takes from them. */
export interface LoadNeeds {
  declared: string[];
  /** Globals and their properties that it sets as it loads. */
  assigned: string[];
  atLoad: Uses;
  /** For each name that it declares or sets, all that is used inside the value. */
  inside: Map<string, Uses>;
}

/** Methods that call the function that they are given before they return. */
const CALLS_AT_ONCE = /^(forEach|map|flatMap|filter|reduce|find|some|every|sort|from)$/;

export function loadNeedsOf(tree: Program): LoadNeeds {
  const inside = new Map<string, Uses>();
  const noteValue = (name: string, value: AnyNode): void => {
    inside.set(name, usesIn(value, true, inside.get(name)));
  };
  const declared = tree.body.flatMap((statement) => {
    const parts = statement.type === 'VariableDeclaration' ? statement.declarations : [statement];
    return parts.flatMap((part) => {
      const names =
        part.type === 'VariableDeclarator'
          ? namesIn(part.id)
          : bindingsOf(part).map(({ name }) => name);
      for (const name of names) noteValue(name, part);
      return names;
    });
  });
  const assigned: string[] = [];
  const atLoad = usesIn(tree, false, undefined, (name, value) => {
    assigned.push(name);
    noteValue(name, value);
  });
  return { declared, assigned, atLoad, inside };
}

/** `a` and `a.b` for `a.b.c`, with or without `window.` in front. */
function namesOf(node: AnyNode): string[] {
  const parts: string[] = [];
  let at = node;
  for (; at.type === 'MemberExpression'; at = at.object) {
    if (at.computed || at.property.type !== 'Identifier') parts.length = 0;
    else parts.unshift(at.property.name);
  }
  if (at.type !== 'Identifier') return [];
  if (!/^(window|globalThis|self)$/.test(at.name)) parts.unshift(at.name);
  const [first, second] = parts;
  if (!first) return [];
  return second && second !== 'prototype' ? [first, `${first}.${second}`] : [first];
}

function localsOf(owner: FunctionNode): string[] {
  const names = owner.params.flatMap(namesIn);
  simple(owner.body, {
    VariableDeclarator: ({ id }) => names.push(...namesIn(id)),
    Class: ({ id }) => id && names.push(id.name),
    Function: ({ id }) => id && names.push(id.name),
  });
  return names;
}

/** Unless `isWhole`, it leaves out functions that nothing calls on the spot. */
function usesIn(
  root: AnyNode,
  isWhole: boolean,
  uses: Uses = { read: new Set(), called: new Set() },
  onAssigned?: (name: string, value: AnyNode) => void,
): Uses {
  type Locals = ReadonlySet<string>;
  const runsAtOnce = new Set<unknown>();
  const outside = (node: AnyNode, locals: Locals): string[] => {
    const names = namesOf(node);
    return locals.has(names[0] ?? '') ? [] : names;
  };
  const note = (into: Set<string>, node: AnyNode, locals: Locals): void => {
    for (const name of outside(node, locals)) into.add(name);
  };
  const goOn = (type: string, node: AnyNode, locals: Locals, walk: WalkerCallback<Locals>): void =>
    Reflect.get(base, type)(node, locals, walk);

  recursive<Locals>(root, new Set(), {
    Identifier: (node, locals) => note(uses.read, node, locals),
    MemberExpression(node, locals, walk) {
      note(uses.read, node, locals);
      goOn(node.type, node, locals, walk);
    },
    AssignmentExpression(node, locals, walk) {
      const { left, right } = node;
      const name = outside(left, locals).at(-1);
      if (name) onAssigned?.(name, right);
      if (left.type === 'MemberExpression') walk(left.object, locals);
      else note(uses.read, left, locals);
      walk(right, locals);
    },
    CallExpression(node, locals, walk) {
      const { callee } = node;
      const member = callee.type === 'MemberExpression' ? callee : undefined;
      runsAtOnce.add(member?.object ?? callee);
      if (member?.property.type === 'Identifier' && CALLS_AT_ONCE.test(member.property.name)) {
        for (const argument of node.arguments) runsAtOnce.add(argument);
      }
      note(uses.called, callee, locals);
      goOn(node.type, node, locals, walk);
    },
    NewExpression(node, locals, walk) {
      note(uses.called, node.callee, locals);
      goOn(node.type, node, locals, walk);
    },
    Class(node, locals, walk) {
      if (isWhole && node.superClass) note(uses.called, node.superClass, locals);
      goOn('Class', node as AnyNode, locals, walk);
    },
    PropertyDefinition(node, locals, walk) {
      if (isWhole || node.static) goOn(node.type, node, locals, walk);
    },
    Function(node, locals, walk) {
      if (!isWhole && !runsAtOnce.has(node)) return;
      goOn('Function', node as AnyNode, new Set([...locals, ...localsOf(node)]), walk);
    },
  });
  return uses;
}
