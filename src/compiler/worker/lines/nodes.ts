import type { AnyNode, Function as FunctionNode, Identifier, Pattern } from 'acorn';
import { namesIn } from '../analyse';

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);

export function unbracketed(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? unbracketed(node.expression) : node;
}

/** A function or a class may take its name from where it stands, so nothing may go round it. */
export function isDefinition(node: AnyNode): boolean {
  const inner = unbracketed(node);
  return isFunction(inner) || inner.type === 'ClassExpression';
}

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  // `flat` is several times slower, and this runs for every node while Lines opens.
  for (const value of Object.values(node)) {
    if (value?.type) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (item?.type) children.push(item);
  }
  return children;
}

/** A key or a field's name, where it is written out. */
export function keyName(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}

/** A name that a pattern declares. */
export interface Bound {
  node: Identifier;
  /** Set if it takes this field of the value that the whole pattern is given. */
  field?: string;
  /** Set if it takes that value itself. */
  isWhole?: boolean;
}

export function boundBy(pattern: Pattern | null): Bound[] {
  const deeper = (part: Pattern | null): Bound[] => boundBy(part).map(({ node }) => ({ node }));
  switch (pattern?.type) {
    case 'Identifier':
      return [{ node: pattern, isWhole: true }];
    case 'AssignmentPattern':
      return boundBy(pattern.left);
    case 'RestElement':
      return deeper(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap((item, index) =>
        item?.type === 'Identifier' ? [{ node: item, field: String(index) }] : deeper(item),
      );
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => {
        if (part.type === 'RestElement') return deeper(part);
        const field = keyName(part.key, part.computed);
        return part.value.type === 'Identifier'
          ? [{ node: part.value, field }]
          : deeper(part.value);
      });
    default:
      return [];
  }
}

/** The variables of all the blocks in a script or a function's body. */
export function declaredIn(body: AnyNode): string[] {
  const names: string[] = [];
  const queue = [body];
  for (const node of queue) {
    if (node.type === 'VariableDeclarator') names.push(...namesIn(node.id));
    if (!isFunction(node)) for (const child of childrenOf(node)) queue.push(child);
  }
  return names;
}
