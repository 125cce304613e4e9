import { type SyntaxNode, type Tree, TreeFragment } from '@lezer/common';
import { type Source, type Span, typeScriptParser } from './source';

/** Each place costs a parse. So many would hardly leave just one that fits. */
const MOST_PLACES = 60;
const VALUE_END = /[\p{ID_Continue}$#]+(?:\.\d+)?|\+\+|--|[()[\]{}'"`;,]/gu;

const strictParser = typeScriptParser.configure({ strict: true });

/** Where a missing closing bracket goes, if just one place in `within` makes sense of the file. */
export function onlyPlaceToClose(source: Source, closer: string, within: Span): number | undefined {
  const places = placesIn(source, closer, within);
  if (places.length > MOST_PLACES) return undefined;
  const fragments = TreeFragment.addTree(source.tree);
  const fitting = places.filter((at) => {
    const text = source.script.slice(0, at) + closer + source.script.slice(at);
    const change = { fromA: within.from, toA: within.to, fromB: within.from, toB: within.to + 1 };
    try {
      const tree = strictParser.parse(text, TreeFragment.applyChanges(fragments, [change]));
      return !leavesIdleValue(tree, at);
    } catch {
      return false;
    }
  });
  // Before or after another of its kind is all one.
  const [first, ...others] = fitting;
  const isSame = (at: number): boolean =>
    source.script.slice(first, at).replaceAll(closer, '') === '';
  return others.every(isSame) ? first : undefined;
}

/** The ends of tokens, leaving out what is inside a pair of brackets of another kind. */
function placesIn({ scan }: Source, closer: string, { from, to }: Span): number[] {
  const own = ['()', '[]', '{}'].find((pair) => pair.endsWith(closer)) ?? '';
  const places = [from];
  let depth = 0;
  for (const { 0: token, index } of scan.code.slice(from, to).matchAll(VALUE_END)) {
    if (!own.includes(token))
      depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    const isLeftOpen = token === ',' || (token === ';' && closer !== '}');
    const end = from + index + token.length;
    const isBeforeStep = /^(\+\+|--)/.test(scan.code.slice(end, end + 2));
    if (depth === 0 && !isLeftOpen && !isBeforeStep) places.push(end);
  }
  return places;
}

/** Whether the statement at an offset works out a value only to drop it, as `f(1), 2;` does. */
function leavesIdleValue(tree: Tree, at: number): boolean {
  const isIdle = (node: SyntaxNode): boolean => {
    if (node.name === 'SequenceExpression') return node.getChildren('Expression').some(isIdle);
    if (node.name === 'ConditionalExpression')
      return node.getChildren('Expression').slice(1).every(isIdle);
    const last = node.getChild('LogicOp') && node.lastChild;
    if (node.name === 'BinaryExpression') return !last || isIdle(last);
    return !/^(Call|New|Assignment|Postfix|Unary|Await|Yield|Parenthesized)Expression$/.test(
      node.name,
    );
  };
  let statement: SyntaxNode | null = tree.resolveInner(at, 1);
  while (statement && !statement.type.is('Statement')) statement = statement.parent;
  const value = statement?.name === 'ExpressionStatement' && statement.firstChild;
  return value ? isIdle(value) : false;
}
