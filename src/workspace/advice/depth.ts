import type { SyntaxNode } from '@lezer/common';
import type { ProblemOf } from '../../core/problem';
import { type Advice, advise, say } from './advice';
import { around, isFunction } from './nodes';
import type { Reading } from './reading';
import type { Source } from './source';

/** No browser runs out of stack in reading code that is less deep than this. */
const DEEP = 250;

/** Where the first very deep chain or nest begins, passing over the functions that hold it. */
function deepStatementIn({ tree }: Source): number | undefined {
  const cursor = tree.cursor();
  for (let depth = 0; depth < DEEP; ) {
    if (cursor.firstChild()) depth++;
    else for (; !cursor.nextSibling(); depth--) if (!cursor.parent()) return undefined;
  }
  const isOutermost = ({ parent }: SyntaxNode): boolean =>
    !parent?.parent || (parent.name === 'Block' && isFunction(parent.parent));
  return around(cursor.node, isOutermost)?.from;
}

export function explainTooDeep(source: Source | undefined): Advice | undefined {
  return source && advise(source, source.tokenAt(deepStatementIn(source) ?? 0), say('tooDeep'));
}

/** A browser words a script that is too deep to read as it does endless recursion. */
export function overflowedOnReading(
  { message, place }: ProblemOf<'error'>,
  reading: Reading,
): Advice | undefined {
  if (!/Maximum call stack size exceeded|too much recursion|^Out of memory/.test(message))
    return undefined;
  const at = place && reading.source(place.file);
  if (at && around(at.tree.resolveInner(at.offsetOf(place), 1), isFunction)) return undefined;
  return explainTooDeep(reading.sources.find((source) => deepStatementIn(source) !== undefined));
}
