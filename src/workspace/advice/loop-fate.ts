import type { SyntaxNode } from '@lezer/common';
import { say, type Words } from './advice';
import { LoopEffects } from './loop-effects';
import { around, contains, inside, isFunction, unbracketed } from './nodes';
import type { Located, Reading } from './reading';
import { numberOf } from './values';

export type Fate = { ends: 'never'; why: Words } | { ends: 'surely' | 'perhaps' };

const UNKNOWN: Fate = { ends: 'perhaps' };

export const isLoop = ({ name }: SyntaxNode): boolean => /^(For|While|Do)Statement$/.test(name);

/** Whether a loop that has begun to turn will end, as far as its text proves it. */
export function fateOf(loop: Located, reading: Reading): Fate {
  const { source, node } = loop;
  const { test, update, list, repeated } = partsOf(node);
  const effects = new LoopEffects(source, repeated, reading);
  if (node.getChild('ForInSpec')) return { ends: 'surely' };
  if (list) {
    const mayBeGenerated = reading.sources.some(({ scan }) =>
      /\byield\b|\.iterator/.test(scan.code),
    );
    return !mayBeGenerated && effects.keepsLength(list) ? { ends: 'surely' } : UNKNOWN;
  }
  const never = (why: Words): Fate => (hasWayOut(loop, reading) ? UNKNOWN : { ends: 'never', why });
  if (!test || /^(true|[1-9]\d*)$/.test(source.read(test))) return never(say('loopHasNoEnd'));
  if (effects.keeps(test)) {
    // A `do` loop turns once even if its test is false.
    if (node.name === 'DoStatement') return UNKNOWN;
    return never(say('loopTestNeverChanges', source.read(test).replace(/\s+/g, ' ')));
  }

  const { firstChild: left, lastChild: right } = test;
  const sign = source.read(test.getChild('CompareOp'));
  if (!left || !right || !/^[<>]=?$/.test(sign)) return UNKNOWN;
  const [counter, end] = effects.keeps(right) ? [left, right] : [right, left];
  const [change, another] = counter.name === 'VariableName' ? effects.changesOf(counter) : [];
  const step = change?.node.parent;
  if (!step || another || change.source !== source || !effects.keeps(end)) return UNKNOWN;
  if (effects.mayBeChangedUnseen(counter)) return UNKNOWN;

  const size = stepSize({ source, node: step }, reading);
  if (!size) return UNKNOWN;
  const mustRise = sign.startsWith('<') === (counter === left);
  if (size > 0 !== mustRise)
    return node.name === 'DoStatement'
      ? UNKNOWN
      : never(say('loopCountsAway', source.read(counter)));
  if (Math.abs(numberOf({ source, node: end }, reading) ?? 0) === Infinity)
    return never(say('loopHasNoEnd'));
  const body = step.parent?.name === 'ExpressionStatement' ? step.parent.parent : undefined;
  const isInEveryTurn =
    (update && contains(update, step)) ||
    ([body, body?.parent].some((each) => each?.from === node.from) &&
      inside(source, node, 'ContinueStatement').length === 0);
  return isInEveryTurn ? { ends: 'surely' } : UNKNOWN;
}

interface Parts {
  test?: SyntaxNode;
  update?: SyntaxNode;
  /** What a `for…of` goes through. */
  list?: SyntaxNode;
  /** All that is run in each turn. */
  repeated: { from: number; to: number };
}

function partsOf(loop: SyntaxNode): Parts {
  const listed = loop.getChild('ForOfSpec');
  if (listed) {
    const list = listed.getChildren('Expression').at(-1);
    return { list, repeated: { from: listed.to, to: loop.to } };
  }
  const spec = loop.getChild('ForSpec');
  if (!spec) {
    const test = loop.getChild('ParenthesizedExpression');
    return { test: test ? unbracketed(test) : undefined, repeated: loop };
  }
  const from = (spec.getChild('VariableDeclaration') ?? spec.getChild(';'))?.to ?? spec.from;
  const testEnd = spec.getChildren(';').at(-1)?.from ?? spec.to;
  const parts = spec.getChildren('Expression').filter((part) => part.from >= from);
  return {
    test: parts.find((part) => part.from < testEnd),
    update: parts.find((part) => part.from > testEnd),
    repeated: { from, to: loop.to },
  };
}

/** How far `i++`, `i -= 2` or `i = i + 1` moves its variable. */
function stepSize({ source, node }: Located, reading: Reading): number | undefined {
  const text = source.read(node).replace(/\s/g, '');
  const [, twice] = /^(?=.*(\+\+|--))[-+]*[\p{ID_Continue}$]+[-+]*$/u.exec(text) ?? [];
  if (twice && node.name !== 'AssignmentExpression') return twice === '++' ? 1 : -1;
  const value = node.lastChild;
  const isSum =
    node.getChild('Equals') && source.read(value?.firstChild) === source.read(node.firstChild);
  const sign = source.read(isSum ? value?.getChild('ArithOp') : node.getChild('UpdateOp'));
  const amount = isSum ? value?.lastChild : value;
  const size = amount && /^[-+]=?$/.test(sign) && numberOf({ source, node: amount }, reading);
  return size ? size * (sign.startsWith('-') ? -1 : 1) : undefined;
}

/** A loop that waits may be meant to go on, and the fault be in what it runs. */
function hasWayOut({ source, node: loop }: Located, reading: Reading): boolean {
  const leaves = (exit: SyntaxNode): boolean => {
    const isPlain = /^(Break|Continue)/.test(exit.name) && !exit.getChild('Label');
    if (isPlain && exit.name === 'ContinueStatement') return false;
    const stopsIt = (outer: SyntaxNode): boolean =>
      isFunction(outer) || (isPlain && (isLoop(outer) || outer.name === 'SwitchStatement'));
    return (around(exit, stopsIt)?.from ?? 0) <= loop.from;
  };
  const exits = ['Break', 'Continue', 'Return', 'Throw'].map((word) => `${word}Statement`);
  const mayBeThrownOut =
    around(loop, ({ name }) => name === 'TryStatement') ||
    reading.sources.some((each) => each.nodes('ThrowStatement').length > 0);
  return (
    inside(source, loop, ...exits, 'AwaitExpression', 'YieldExpression').some(leaves) ||
    Boolean(mayBeThrownOut && inside(source, loop, 'CallExpression', 'NewExpression').length > 0)
  );
}
