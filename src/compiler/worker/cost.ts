import type { AnyNode, Node, Program } from 'acorn';
import { walk } from './walk';

export const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

export function isNamed(node: AnyNode, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}

/** Whether a node hands control to code that might call back or take long. */
export function mayRunOtherCode(node: AnyNode): boolean {
  if (node.type === 'NewExpression' || node.type === 'TaggedTemplateExpression') return true;
  if (node.type !== 'CallExpression') return false;
  const { callee } = node;
  return !(callee.type === 'MemberExpression' && isNamed(callee.object, 'Math'));
}

/** The top-level functions that only do arithmetic, such as a `distance`, by name. */
export type BriefFunctions = Map<string, Node>;

export function briefFunctions(tree: Program): BriefFunctions {
  const declarations = tree.body.map((node) => ('declaration' in node ? node.declaration : node));
  return new Map(
    declarations.flatMap((node) =>
      node?.type === 'FunctionDeclaration' && node.id && isBrief([node], new Map())
        ? [[node.id.name, node]]
        : [],
    ),
  );
}

/** Whether running these once takes a moment at most: no loop, no wait, and only brief calls. */
export function isBrief(parts: Node[], functions: BriefFunctions): boolean {
  let brief = true;
  const isBriefCall = (node: AnyNode): boolean => {
    if (node.type !== 'CallExpression') return false;
    const { callee } = node;
    if (callee.type === 'MemberExpression') return isNamed(callee.property, 'push');
    return callee.type === 'Identifier' && functions.has(callee.name);
  };
  for (const part of parts) {
    walk(part, (node) => {
      const goesOn = LOOPS.test(node.type) || /^(Await|Yield|Spread)/.test(node.type);
      if (goesOn || (mayRunOtherCode(node) && !isBriefCall(node))) brief = false;
    });
  }
  return brief;
}
