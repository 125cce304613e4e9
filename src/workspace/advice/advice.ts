import type { LinePosition } from '../../core/line-sites';
import type { Place, SourceFile } from '../../core/program';
import { type ExplainText, explainText } from '../../i18n/explain';
import type { Source, Span } from './source';

export type AdviceId = keyof ExplainText['advice'];

export interface Edit extends Span {
  insert: string;
}

/** One entry in Problems. */
export interface Advice {
  id: AdviceId;
  /** Plain words, with code between backticks. */
  text: string;
  /** An error stopped the program. A warning did not. */
  severity: 'error' | 'warning';
  place?: Place;
  /** What to mark in the place's file. */
  spans: Span[];
  /** The file as it is once mended. Offered only where the mend is certain. */
  fixed?: SourceFile;
  /** Set where the program was stopped, and might have finished with more time. */
  canKeepGoing?: boolean;
  /** The statement to show in Lines, where a bad value has been followed to its cause. */
  inLines?: LinePosition;
  /** What the browser or the compiler said. */
  original?: string;
}

export type Words = Pick<Advice, 'id' | 'text'>;

export function say<Id extends AdviceId>(
  id: Id,
  ...details: Parameters<ExplainText['advice'][Id]>
): Words {
  const sentence = explainText().advice[id] as (...details: unknown[]) => string;
  return { id, text: sentence(...details) };
}

/** Advice about one stretch of a file. */
export function advise(source: Source, { from, to }: Span, words: Words, fix: Edit[] = []): Advice {
  return {
    ...words,
    severity: 'warning',
    place: source.placeOf(from),
    spans: [{ from, to }],
    fixed: fix.length > 0 ? edited(source, fix) : undefined,
  };
}

export const replacing = ({ from, to }: Span, insert: string): Edit[] => [{ from, to, insert }];

export const inserting = (at: number, insert: string): Edit[] => [{ from: at, to: at, insert }];

/** `edits` must be in order, and must not overlap. */
export function edited({ name, text }: SourceFile, edits: Edit[]): SourceFile {
  const parts = edits.map(({ from, insert }, i) => text.slice(edits[i - 1]?.to, from) + insert);
  return { name, text: parts.join('') + text.slice(edits.at(-1)?.to) };
}
