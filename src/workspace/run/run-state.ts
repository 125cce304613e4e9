import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { StartOptions } from '../../core/commands';
import { CACHED_FRAMES } from '../../core/draw-log-format';
import type { Problem } from '../../core/problem';
import type { Request } from '../../core/report';
import type { ActiveRun, News } from './active-run';
import { ConsoleLog } from './console-log';
import type { Target } from './wanted';

/** What came of running a target. */
export interface Outcome {
  target: Target;
  problems: Problem[];
  /** How to play it again, if it broke as it ran and so was never shown. */
  options?: StartOptions;
}

/** Why a run began again instead of going on. With no other reason, catching up was too slow. */
export interface Restart {
  unrepeatable?: string;
  /** Set if it was an answer, and not an edit, that could not be taken in. */
  isForAnswer?: boolean;
}

/** What is on screen. Only the run loop has this: all others are given a `Shown`. */
export class RunState {
  readonly run = signal<ActiveRun | undefined>(undefined);
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** True while the program on screen is an older one than the outcome is about. */
  readonly stale = computed(() => {
    const run = this.run.value;
    return run !== undefined && run.target !== this.outcome.value?.target;
  });
  readonly console = new ConsoleLog();
  /** What the program has stopped for. */
  readonly request = signal<Request | undefined>(undefined);
  readonly frame = signal(0);
  /** The latest frame that has been played, and the earliest that can be gone back to. */
  readonly lastFrame = signal(0);
  readonly firstFrame = computed(() => Math.max(0, this.lastFrame.value - CACHED_FRAMES));
  readonly frameCost = signal<number | undefined>(undefined);
  /** From 0 to 1, during a replay that is long enough to notice. */
  readonly progress = signal<number | undefined>(undefined);
  readonly restarted = signal<Restart | undefined>(undefined);
  /** What the program has read that a replay could not give it again. */
  readonly unrepeatable = signal<string | undefined>(undefined);
  readonly isAlerting = signal(false);

  /** `run` is now on screen. Replaying the last working program does not mend the latest one. */
  show(run: ActiveRun, news: News): void {
    const staysStale = this.stale.peek() && run.target === this.run.peek()?.target;
    batch(() => {
      if (!staysStale) this.conclude(run.target, news.problems, news.lines);
      this.run.value = run;
      this.frame.value = news.frame;
      const lastKept = run.cause === 'rewind' ? this.lastFrame.peek() : 0;
      this.lastFrame.value = Math.max(lastKept, news.frame);
      this.unrepeatable.value = news.unrepeatable;
      this.isAlerting.value = news.isAlerting === true;
      this.request.value = news.request;
    });
  }

  /** The program on screen has gone on. */
  update(news: News): void {
    const outcome = this.outcome.peek();
    batch(() => {
      this.frame.value = news.frame;
      // New input has made another future.
      const lastKept = news.inputs.length > 0 ? 0 : this.lastFrame.peek();
      this.lastFrame.value = Math.max(lastKept, news.frame);
      this.request.value ??= news.request;
      this.unrepeatable.value ??= news.unrepeatable;
      this.isAlerting.value = news.isAlerting === true;
      this.frameCost.value = news.frameCost ?? this.frameCost.peek();
      // An older program's lines and problems no longer match the text in the editor.
      if (!outcome || this.stale.peek()) return;
      this.console.add(news.lines);
      if (news.problems.length === 0) return;
      this.outcome.value = { ...outcome, problems: [...outcome.problems, ...news.problems] };
    });
  }

  /** With `lines`, the target did start, and the console is now its own. */
  conclude(
    target: Target,
    problems: Problem[],
    lines?: News['lines'],
    options?: StartOptions,
  ): void {
    batch(() => {
      this.outcome.value = { target, problems, options };
      if (!lines) return;
      this.console.clear();
      this.console.add(lines);
    });
  }

  /** No program is on screen any more. */
  hide(): void {
    batch(() => {
      this.run.value = undefined;
      this.request.value = undefined;
      this.unrepeatable.value = undefined;
      this.isAlerting.value = false;
      this.frame.value = 0;
      this.lastFrame.value = 0;
    });
  }

  clear(): void {
    batch(() => {
      this.hide();
      this.console.clear();
      this.outcome.value = undefined;
    });
  }
}

type ReadOnly<State> = {
  readonly [Key in keyof State as State[Key] extends ReadonlySignal<unknown>
    ? Key
    : never]: State[Key] extends Signal<infer Value> ? ReadonlySignal<Value> : State[Key];
};

export type Shown = ReadOnly<RunState> & { readonly console: ReadOnly<ConsoleLog> };
