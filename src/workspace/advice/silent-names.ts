import type { SyntaxNode } from '@lezer/common';
import { type Advice, advise, replacing, say } from './advice';
import { CONTEXT_METHODS, EVENTS, P5_NAMES } from './known-names';
import { membersOf } from './members';
import { argumentsOf, calledName, firstValue, type Reading, scopeOf } from './reading';
import { misspelt } from './runtime-names';
import type { Source } from './source';
import { suggest } from './spelling';

/** `ball.vX` and `ctx.fillstyle` raise no error: one reads undefined and the other does nothing. */
export function misspeltProperty(
  source: Source,
  node: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const expression = node.parent?.name === 'MemberExpression' ? node.parent.firstChild : null;
  if (!expression) return undefined;
  const name = source.read(node);
  const { owner, names } = membersOf(source, expression, reading);
  const isAssigned = node.parent?.nextSibling?.name === 'Equals';
  if (owner === 'context' && isAssigned && CONTEXT_METHODS.includes(name)) {
    return advise(source, node, say('methodAssigned', name));
  }
  const isBrowsers = owner === 'context' || owner === 'Math';
  if (names.includes(name) || (!isBrowsers && reading.properties.has(name))) return undefined;
  const isGlobal = expression.name === 'VariableName' && !reading.resolve(source, expression);
  if (owner === 'unknown' && isGlobal) return undefined;

  const meant = suggest(name, names);
  if (!meant) return undefined;
  // Any object may have members that are not known here, so a guess needs more to go on.
  const isNeverSet = !reading.assignedProperties.has(name) && !(name in Array.prototype);
  const isSure =
    meant.isCase ||
    isBrowsers ||
    (isNeverSet && (owner === 'object' || owner === 'array' || meant.name === 'length'));
  return isSure ? misspelt(source, node, meant) : undefined;
}

/** p5 puts its own names on the window when it starts, over those made by `function` and `var`. */
export function overwrittenByP5(
  source: Source,
  node: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const name = source.read(node);
  if (!P5_NAMES.includes(name) || scopeOf(node).parent) return undefined;
  const isOnWindow =
    node.parent?.name === 'FunctionDeclaration' ||
    (node.parent?.getChild('var') && firstValue(node));
  const isModule = source.nodes('ImportDeclaration', 'ExportDeclaration').length > 0;
  if (!isOnWindow || isModule || reading.p5Mode !== 'sketch') return undefined;
  const other = `my${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return advise(source, node, say('overwrittenByP5', name, other));
}

/** `addEventListener('keyDown', …)` waits for ever, and `getContext('2D')` gives null. */
export function misspeltString(source: Source, call: SyntaxNode): Advice | undefined {
  const [first] = argumentsOf(call);
  if (first?.name !== 'String') return undefined;
  const span = { from: first.from + 1, to: first.to - 1 };
  const word = source.read(span);
  const method = calledName(source, call);
  const known = method === 'getContext' ? ['2d'] : method === 'addEventListener' ? EVENTS : [];
  const meant = known.find((each) => each === word.toLowerCase().replace(/^on| /g, ''));
  if (!meant || meant === word) return undefined;
  return advise(source, span, say('misspeltString', word, meant), replacing(span, meant));
}

/** `vX = 2` quietly makes a second variable. */
export function miscasedVariable(
  source: Source,
  assignment: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const target = assignment.firstChild;
  const name = source.read(target);
  if (target?.name !== 'VariableName' || reading.declarations.has(name)) return undefined;
  const meant = suggest(name, reading.declarations.keys());
  const isInReach = meant?.isCase && reading.inScope(meant.name, source, target.from);
  return isInReach ? misspelt(source, target, meant) : undefined;
}
