import type { SyntaxNode } from '@lezer/common';
import { ARRAY_MEMBERS, CONTEXT_MEMBERS, MEMBERS, OTHER_MEMBERS } from './known-names';
import { firstValue, type Reading } from './reading';
import type { Source } from './source';

export interface Members {
  /** `unknown` has the names that anything in the program might have. */
  owner: 'context' | 'Math' | 'builtIn' | 'array' | 'object' | 'unknown';
  names: string[];
}

/** What may follow a dot after an expression, as far as the text alone can tell. */
export function membersOf(source: Source, expression: SyntaxNode, reading: Reading): Members {
  const text = source.read(expression);
  const declaration = reading.resolve(source, expression);
  const builtIn = declaration ? undefined : MEMBERS.get(text);
  if (builtIn) return { owner: text === 'Math' ? 'Math' : 'builtIn', names: builtIn };
  if (reading.isContext(source, expression)) return { owner: 'context', names: CONTEXT_MEMBERS };

  const value = declaration ? firstValue(declaration.node) : expression;
  if (value?.name === 'ArrayExpression') return { owner: 'array', names: ARRAY_MEMBERS };
  if (
    declaration &&
    value?.name === 'ObjectExpression' &&
    !value.getChildren('Property').some((property) => property.getChild('Spread'))
  ) {
    const names = value
      .getChildren('Property')
      .map((property) => declaration.source.read(property.getChild('PropertyDefinition')))
      .filter(Boolean);
    if (names.length > 0) return { owner: 'object', names };
  }
  return { owner: 'unknown', names: [...reading.properties, ...ARRAY_MEMBERS, ...OTHER_MEMBERS] };
}
