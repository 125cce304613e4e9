import { type AnyNode, type Expression, parse } from 'acorn';
import type { Item, Query } from '../../core/ask';

/** Thrown for a construct that a query cannot hold. */
class NoQuery extends Error {}

export interface Question {
  /** To run in a copy of the program. */
  code: string;
  /** Set if its words alone could change nothing. */
  query?: Query;
}

/** Reads what was typed as one expression if it can be, so that `{ x, y }` is an object. */
export function readQuestion(text: string): Question {
  const code = `(${text.replace(/[\s;]+$/, '')}\n)`;
  const expression = expressionIn(code);
  if (!expression) return { code: text };
  try {
    return { code, query: queryOf(expression, code) };
  } catch (error) {
    if (error instanceof NoQuery) return { code };
    throw error;
  }
}

function expressionIn(code: string): Expression | undefined {
  try {
    const [statement, ...others] = parse(code, {
      ecmaVersion: 'latest',
      preserveParens: true,
    }).body;
    const outer = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
    // `a) + (b` would also parse.
    return outer?.type === 'ParenthesizedExpression' && others.length === 0 ? outer : undefined;
  } catch {
    return undefined;
  }
}

function queryOf(node: AnyNode | null, code: string): Query {
  const of = (part: AnyNode | null): Query => queryOf(part, code);
  const itemOf = (part: AnyNode | null): Item =>
    part?.type === 'SpreadElement'
      ? { query: of(part.argument), isSpread: true }
      : { query: of(part), isSpread: false };
  switch (node?.type) {
    case 'ParenthesizedExpression':
      return of(node.expression);
    case 'Literal': {
      const { value = null } = node;
      if (node.regex || value instanceof RegExp || typeof value === 'bigint') throw new NoQuery();
      return { kind: 'value', value };
    }
    case 'Identifier':
      return { kind: 'name', name: node.name };
    case 'MemberExpression': {
      const { object, property, computed } = node;
      const key: Query = computed ? of(property) : { kind: 'value', value: nameOf(property) };
      return {
        kind: 'member',
        owner: of(object),
        key,
        source: code.slice(object.start, object.end),
      };
    }
    case 'CallExpression':
      return { kind: 'call', callee: of(node.callee), args: node.arguments.map(itemOf) };
    case 'UnaryExpression':
      return { kind: 'unary', operator: node.operator, operand: of(node.argument) };
    case 'BinaryExpression':
    case 'LogicalExpression':
      return {
        kind: 'binary',
        operator: node.operator,
        left: of(node.left),
        right: of(node.right),
      };
    case 'ConditionalExpression':
      return {
        kind: 'choice',
        test: of(node.test),
        yes: of(node.consequent),
        no: of(node.alternate),
      };
    case 'ArrayExpression':
      return { kind: 'array', items: node.elements.map(itemOf) };
    case 'ObjectExpression':
      return {
        kind: 'object',
        fields: node.properties.map((field) => {
          if (field.type !== 'Property' || field.computed) throw new NoQuery();
          return [nameOf(field.key), of(field.value)];
        }),
      };
    case 'ArrowFunctionExpression':
      if (node.async) throw new NoQuery();
      return { kind: 'arrow', parameters: node.params.map(nameOf), body: of(node.body) };
    default:
      throw new NoQuery();
  }
}

function nameOf(node: AnyNode): string {
  if (node.type !== 'Identifier') throw new NoQuery();
  return node.name;
}
