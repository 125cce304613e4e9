import type { Files } from '../../core/program';
import type { Advice } from './advice';
import { smallestChange } from './smallest-change';

const lineBreaks = (text: string): number => text.split('\n').length - 1;

/** Advice about an earlier text: it follows its line, and no longer offers a Fix. */
export function outdated(advice: Advice, before: Files, now: Files): Advice {
  const { place } = advice;
  const [old, current] = [before, now].map((files) =>
    files.find(({ name }) => name === place?.file),
  );
  if (!place || !old || !current)
    return { ...advice, place: undefined, fixed: undefined, inLines: undefined };
  const { from, to, insert } = smallestChange(old.text, current.text);
  const isAbove = to <= (advice.spans[0]?.from ?? 0);
  const shift = isAbove ? to - from - insert.length : 0;
  const lines = isAbove ? lineBreaks(insert) - lineBreaks(old.text.slice(from, to)) : 0;
  return {
    ...advice,
    place: { ...place, line: place.line + lines },
    spans: advice.spans.map((span) => ({ from: span.from - shift, to: span.to - shift })),
    fixed: undefined,
    canKeepGoing: false,
    inLines: undefined,
  };
}
