// Questions about one node of a syntax tree.
import type { SyntaxNode } from '@lezer/common';
import type { Source, Span } from './source';

const FUNCTION = /^(ArrowFunction|Function(Declaration|Expression)|MethodDeclaration)$/;

export const contains = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

/** An object's method is a property with parameters. */
export const isFunction = (node: SyntaxNode): boolean =>
  FUNCTION.test(node.name) || (node.name === 'Property' && node.getChild('ParamList') !== null);

/** The nearest node round `node` that passes the test. */
export function around(
  node: SyntaxNode,
  test: (outer: SyntaxNode) => boolean,
): SyntaxNode | undefined {
  let outer = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer ?? undefined;
}

/** The nodes of some kinds within a stretch, or in any of its parts. */
export function inside(source: Source, span: Span, ...names: string[]): SyntaxNode[] {
  return source.nodes(...names).filter((node) => contains(span, node));
}

export function unbracketed(node: SyntaxNode): SyntaxNode {
  let inner = node;
  while (inner.name === 'ParenthesizedExpression') {
    const next = inner.getChild('Expression');
    if (!next) break;
    inner = next;
  }
  return inner;
}

/** `a.b` for its `b`, and a variable for itself. */
export const wholeOf = (name: SyntaxNode): SyntaxNode =>
  (name.name === 'PropertyName' && name.parent?.name === 'MemberExpression' && name.parent) || name;

/** What `=` gives to a name or a member, where it stands on the left of one. */
export function givenTo(name: SyntaxNode): SyntaxNode | undefined {
  const sign = wholeOf(name).nextSibling;
  return (sign?.name === 'Equals' && sign.parent?.lastChild) || undefined;
}

/** The parser reads `[a, b] = …` as making its names, though it only changes them. */
export function isPatternTarget(definition: SyntaxNode): boolean {
  const holder = around(definition, ({ name }) => !name.includes('Pattern'));
  return (
    definition.parent?.name.includes('Pattern') === true && holder?.name === 'AssignmentExpression'
  );
}

/** Whether a name or a member is changed where it stands, in any way. */
export function isChanged(source: Source, name: SyntaxNode): boolean {
  if (name.name === 'VariableDefinition') return true;
  const { parent, prevSibling, nextSibling } = wholeOf(name);
  if (parent?.name === 'AssignmentExpression') return !prevSibling;
  if (/^For(In|Of)Spec$/.test(parent?.name ?? '')) return prevSibling?.name === '(';
  return [prevSibling, nextSibling].some((sign) => /^(\+\+|--|delete)$/.test(source.read(sign)));
}

/** Whether a value is asked for its truth, or whether it is there at all. */
export function isTested(source: Source, value: SyntaxNode): boolean {
  const { parent, prevSibling, nextSibling } = value;
  if (parent?.name === 'ParenthesizedExpression')
    return /^(If|While|Do)Statement$/.test(parent.parent?.name ?? '');
  return (
    /^(!|typeof|&&)$/.test(source.read(prevSibling)) ||
    /^(&&|\|\||\?[?.]?)$/.test(source.read(nextSibling)) ||
    (nextSibling?.name === 'CompareOp' && /^(undefined|null)$/.test(source.read(parent?.lastChild)))
  );
}

/** The `b` of `a.b`, given its `a`. */
export function memberAfter(owner: SyntaxNode): SyntaxNode | undefined {
  const isOwner = owner.parent?.name === 'MemberExpression' && !owner.prevSibling;
  return (isOwner && owner.parent?.getChild('PropertyName')) || undefined;
}

/** A string's characters, without its quotes. */
export const withinQuotes = ({ from, to }: Span): Span => ({ from: from + 1, to: to - 1 });
