// What the text alone tells of a value.
import type { SyntaxNode } from '@lezer/common';
import { givenTo, isChanged, unbracketed } from './nodes';
import { type Declaration, firstValue, type Located, type Reading } from './reading';

const MOST_STEPS = 8;

const SUMS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
};

/** Every place where a variable is changed after it is made. */
export function changesOf(declaration: Declaration, reading: Reading): Located[] {
  return reading.usesOf(declaration).filter(({ source, node }) => isChanged(source, node));
}

/** The expressions that a variable is given with `=`, its first included. */
export function valuesOf(declaration: Declaration, reading: Reading): Located[] {
  const { source, node } = declaration;
  const later = changesOf(declaration, reading).map((use) => ({ ...use, node: givenTo(use.node) }));
  return [{ source, node: firstValue(node) }, ...later].filter(
    (each): each is Located => each.node !== undefined,
  );
}

/** The number that an expression always comes to, if it is made of numbers that never change. */
export function numberOf(
  { source, node: given }: Located,
  reading: Reading,
  steps = MOST_STEPS,
): number | undefined {
  const node = unbracketed(given);
  const part = (each?: SyntaxNode | null, home = source): number | undefined =>
    each && steps > 0 ? numberOf({ source: home, node: each }, reading, steps - 1) : undefined;
  if (node.name === 'Number' || source.read(node) === 'Infinity')
    return Number(source.read(node).replace(/_|n$/g, ''));
  if (node.name === 'AssignmentExpression' && node.getChild('Equals')) return part(node.lastChild);
  if (node.name === 'VariableName') {
    const declaration = reading.resolve(source, node);
    const isFixed =
      declaration?.node.parent?.name === 'VariableDeclaration' &&
      changesOf(declaration, reading).length === 0;
    return isFixed ? part(firstValue(declaration.node), declaration.source) : undefined;
  }
  if (!/^(Binary|Unary)Expression$/.test(node.name)) return undefined;
  const sum = SUMS[source.read(node.getChild('ArithOp'))];
  if (!sum) return undefined;
  const [a, b] = [
    node.name === 'UnaryExpression' ? 0 : part(node.firstChild),
    part(node.lastChild),
  ];
  return a === undefined || b === undefined ? undefined : sum(a, b);
}

const MAKES_OBJECT = /^(document\.(get|query|create)|create[A-Z]|select\(|load(Image|Sound|Font))/;
const MAKES_NUMBER = /^((Math\.\w+|parseInt|parseFloat|Number)\([^'"`]*|random\([-\d., ]*)\)$/;

/** `plain` is a number or a truth value. */
export function kindOf({ source, node: given }: Located): 'plain' | 'text' | 'object' | undefined {
  const node = unbracketed(given);
  const text = source.read(node);
  if (/^(Number|BooleanLiteral)$/.test(node.name) || /^[-!][\w.]+$/.test(text)) return 'plain';
  if (/^(Template)?String$/.test(node.name)) return 'text';
  if (/^((Array|Object|Function|Class)Expression|ArrowFunction)$/.test(node.name)) return 'object';
  if (node.name === 'NewExpression') return /^new (String|URL)\b/.test(text) ? undefined : 'object';
  if (node.name === 'BinaryExpression') {
    const sign = source.read(node.firstChild?.nextSibling);
    return /^([-*/%<>]|[<>!=]==?)$/.test(sign) ? 'plain' : undefined;
  }
  if (node.name !== 'CallExpression' || node.firstChild?.firstChild?.name === 'CallExpression')
    return undefined;
  if (MAKES_NUMBER.test(text)) return 'plain';
  return MAKES_OBJECT.test(text) && /^[\w.]+$/.test(source.read(node.firstChild))
    ? 'object'
    : undefined;
}
