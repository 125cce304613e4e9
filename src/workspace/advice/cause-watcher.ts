import { effect, signal } from '@preact/signals';
import type { ProblemOf } from '../../core/problem';
import { Latest } from '../../runtime/abort';
import { playedRun } from '../lines/shown-frame';
import type { Shown } from '../run/run-state';
import type { Advice } from './advice';

type BadNumber = ProblemOf<'invalidNumber'>;

/** What came of looking for the cause of one problem. */
export interface Search {
  problem: BadNumber;
  isOver: boolean;
  cause?: Advice;
}

/** Looks for the cause of each NaN or `undefined` that reaches a drawing call. */
export class CauseWatcher {
  readonly search = signal<Search | undefined>(undefined);
  readonly dispose: () => void;
  private readonly latest = new Latest();

  constructor(private readonly shown: Shown) {
    const stop = effect(() => {
      const problem = shown.outcome.value?.problems.find(
        (each): each is BadNumber => each.kind === 'invalidNumber' && each.value !== 'other',
      );
      if (problem === this.search.peek()?.problem) return;
      const signal = this.latest.begin();
      this.search.value = problem && { problem, isOver: false };
      if (problem) void this.look(problem, signal);
    });
    this.dispose = () => {
      stop();
      this.latest.cancel();
    };
  }

  /** If anything stands in the way, the advice about the drawing call is still true. */
  private async look(problem: BadNumber, signal: AbortSignal): Promise<void> {
    const find = async (): Promise<Advice | undefined> => {
      const { findCause } = await import('./find-cause');
      const played = playedRun(this.shown);
      const isRepeatable = problem.frame === 0 || !this.shown.unrepeatable.peek();
      return played && isRepeatable ? findCause(played, problem, signal) : undefined;
    };
    const cause = await find().catch(() => undefined);
    if (!signal.aborted) this.search.value = { problem, isOver: true, cause };
  }
}
