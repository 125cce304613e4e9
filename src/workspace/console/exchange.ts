import type { Moment } from '../../core/ask';
import type { ConsoleLine } from '../../core/report';

/** What came of a question. A mistake is in plain words, with code between backticks. */
export type Outcome = ({ value: string; lines: ConsoleLine[] } | { mistake: string }) & {
  isFromCopy?: boolean;
};

/** A question, and as much as is known of its answer. */
export interface Exchange {
  id: number;
  question: string;
  /** The id of the console line that it follows. Without one, it stays below them all. */
  after?: number;
  moment?: Moment;
  /** From 0 to 1, while a copy is being played to the moment. */
  progress?: number;
  outcome?: Outcome;
  cancel(): void;
}
