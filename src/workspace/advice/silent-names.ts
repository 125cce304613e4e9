import type { SyntaxNode } from '@lezer/common';
import { chosenMajor, majorIn, p5PartAt } from '../../core/p5-version';
import { type Advice, advise, replacing, say } from './advice';
import { EVENTS, P5_NAMES } from './known-names';
import { misspelt, undeclaredGlobals } from './misspelt';
import { isInText } from './misspelt-properties';
import { around, givenTo, inside, isFunction, withinQuotes } from './nodes';
import { argumentsOf, calledName, firstValue, isVar, type Reading } from './reading';
import { otherName } from './rename';
import type { Source } from './source';
import { isSwap, suggest } from './spelling';
import { ownershipOf } from './window-names';

const GONE_FROM_P5_2 = /^(curve|sort|reverse|append|split|join|match|trim)$/;

/** p5 puts its own names on the window when it starts, over those made by `function` and `var`. */
export function overwrittenByP5(
  source: Source,
  node: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const name = source.read(node);
  if (reading.p5Mode !== 'sketch' || !P5_NAMES.includes(name)) return undefined;
  const declaration = reading.resolve(source, node);
  const isOnWindow =
    node.parent?.name === 'FunctionDeclaration' || (isVar(node) && firstValue(node));
  if (!isOnWindow || declaration?.node !== node || !reading.isGlobal(declaration)) return undefined;
  const address = reading.page?.tags.find((tag) => p5PartAt(tag.address ?? '') === 'core')?.address;
  const major = chosenMajor(reading.files) ?? majorIn(address ?? '');
  if (major === 2 && GONE_FROM_P5_2.test(name)) return undefined;

  // What is lost is only the first value, which a sketch may never need.
  const [first] = reading
    .usesOf(declaration)
    .filter((use) => around(use.node, isFunction))
    .sort((a, b) => a.node.from - b.node.from);
  const value = first && givenTo(first.node);
  const isSetAfresh =
    value &&
    first.node.parent?.parent?.parent?.parent?.name === 'FunctionDeclaration' &&
    !inside(first.source, value, 'VariableName').some((each) => first.source.read(each) === name);
  if (isSetAfresh || (!first && isVar(node))) return undefined;
  return advise(source, node, say('overwrittenByP5', name, otherName(name, reading)));
}

/** `addEventListener('keyDown', …)` waits for ever, and `getContext('2D')` gives null. */
export function misspeltString(
  source: Source,
  call: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const [first] = argumentsOf(call);
  if (first?.name !== 'String') return undefined;
  const span = withinQuotes(first);
  const word = source.read(span);
  const method = calledName(source, call);
  const known = method === 'getContext' ? ['2d'] : method === 'addEventListener' ? EVENTS : [];
  const meant = known.find((each) => each === word.toLowerCase().replace(/^on| /g, ''));
  if (!meant || meant === word || reading.properties.has(method)) return undefined;
  // A program may send events of its own, under any name.
  const isSent = reading.members.has('dispatchEvent') || reading.uses.has('dispatchEvent');
  if (isSent && method !== 'getContext') return undefined;
  return advise(source, span, say('misspeltString', word, meant), replacing(span, meant));
}

/** `vX = 2` and `xv = -vx` quietly make a second variable, which nothing ever reads. */
export function misspeltVariable(
  source: Source,
  assignment: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const target = assignment.firstChild;
  const name = source.read(target);
  if (target?.name !== 'VariableName' || reading.declarations.has(name)) return undefined;
  const isRead = (each: string): boolean =>
    reading.members.has(each) || (reading.uses.get(each) ?? []).some(({ node }) => !givenTo(node));
  // The browser or a library may be what reads it, as with `onload` and `mousePressed`.
  const isForOthers = /Function/.test(assignment.lastChild?.name ?? '') || /^on[a-z]/.test(name);
  if (isRead(name) || isForOthers || ownershipOf(name) || P5_NAMES.includes(name)) return undefined;

  const meant = suggest(name, [
    ...[...reading.declarations.keys()].filter((each) =>
      reading.inScope(each, source, target.from),
    ),
    ...undeclaredGlobals(reading).filter(isRead),
  ]);
  if (!meant || isInText(name, reading)) return undefined;
  const kind = reading.inScope(meant.name, source, target.from)?.node.parent;
  if (kind?.getChild('const') || /^(Function|Class)Declaration$/.test(kind?.name ?? ''))
    return undefined;
  const isUpdated = inside(source, assignment, 'VariableName').some(
    (each) => source.read(each) === meant.name,
  );
  // `lastX = last` and `pspeed = speed * 2` are no slips, but `scor = score + 1` and `speeed` are.
  const isOffWithin =
    name.length !== meant.name.length && !name.includes(meant.name) && !meant.name.includes(name);
  const isSum = isUpdated && assignment.lastChild?.name !== 'VariableName';
  const isSlip = meant.isCase
    ? name !== name.toUpperCase()
    : isSwap(name, meant.name) ||
      (meant.isCertain && (isOffWithin || (isSum && !isTagged(name, meant.name))));
  return isSlip ? misspelt(source, target, meant) : undefined;
}

/** Whether one name is the other with a letter before or after it, as `pspeed` is. */
const isTagged = (name: string, other: string): boolean =>
  name.includes(other) ||
  name.slice(1) === other.slice(1) ||
  name.slice(0, -1) === other.slice(0, -1);
