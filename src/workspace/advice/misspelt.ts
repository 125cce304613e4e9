import { type Advice, advise, replacing, say } from './advice';
import { givenTo } from './nodes';
import type { Reading } from './reading';
import type { Source, Span } from './source';
import type { Suggestion } from './spelling';

export function misspelt(source: Source, span: Span, meant: Suggestion): Advice {
  const words = say(meant.isCase ? 'wrongCase' : 'misspelt', source.read(span), meant.name);
  return advise(source, span, words, meant.isCertain ? replacing(span, meant.name) : []);
}

/** The variables that a program makes just by giving them a value. */
export function undeclaredGlobals({ uses, declarations }: Reading): string[] {
  return [...uses]
    .filter(([name, places]) => !declarations.has(name) && places.some(({ node }) => givenTo(node)))
    .map(([name]) => name);
}
