import { batch, computed, signal } from '@preact/signals';
import type { StartOptions } from '../../core/commands';
import { isMachineProblem } from '../../core/problem';
import type { HiddenRuns } from '../../runtime/hidden-runs';
import type { PageClock } from '../../runtime/page-clock';
import { SandboxLost } from '../../runtime/sandbox';
import type { Compiled } from '../run/run-services';
import type { Revision } from '../run/wanted';
import { withValue } from './code-numbers';
import type { Outcome, Plan, RunResult } from './plan';
import { RunMeasurer } from './run-measurer';

/** In Firefox a stuck run holds the whole page, so there must be time for Cancel before the next. */
const REST_AFTER_STUCK_MS = 1000;

/** All that an experiment reaches outside itself. */
export interface ExperimentServices {
  hiddenRuns: Pick<HiddenRuns, 'open' | 'play'>;
  clock: Pick<PageClock, 'sleep'>;
  compile(revision: Revision, signal: AbortSignal): Promise<Compiled>;
  /** A run has hung and taken every sandbox with it, the one on screen too. */
  restoreScreen(): void;
}

/** `broken` is code that does not compile, and `unavailable` is trouble with the computer. */
export type Status = 'running' | 'done' | 'cancelled' | 'broken' | 'unavailable';

/** One plan's runs, played one after another from the moment that it is made. */
export class Experiment {
  readonly results = signal<RunResult[]>([]);
  readonly status = signal<Status>('running');
  readonly runCount: number;
  private readonly frame = signal(0);
  /** From 0 to 1. */
  readonly progress = computed(() => {
    const underWay = this.frame.value / Math.max(1, this.plan.frames);
    return (this.results.value.length + underWay) / this.runCount;
  });
  private readonly compiled = new Map<number, Promise<Compiled>>();
  private readonly lifetime = new AbortController();
  private readonly measurer: RunMeasurer;

  constructor(
    readonly plan: Plan,
    private readonly services: ExperimentServices,
  ) {
    this.runCount = plan.values.length * plan.seeds;
    this.measurer = new RunMeasurer(services.hiddenRuns, plan, this.lifetime.signal, (frame) => {
      this.frame.value = frame;
    });
    this.runAll().then(
      (status) => this.end(status),
      () => this.end('unavailable'),
    );
  }

  /** The runs that have finished are kept. */
  cancel(): void {
    this.end('cancelled');
  }

  private end(status: Status): void {
    if (this.status.peek() === 'running') this.status.value = status;
    this.lifetime.abort();
    this.compiled.clear();
  }

  /** Seed by seed, so that the whole range shows early, and Cancel leaves no value out. */
  private async runAll(): Promise<Status> {
    const { values, seeds, given, budgetMs } = this.plan;
    const { clock } = this.services;
    const { signal } = this.lifetime;
    for (let seed = 1; seed <= seeds; seed++) {
      for (const [index, value] of values.entries()) {
        const compiled = await this.compile(value);
        // The next value is compiled while this run plays.
        this.compile(values[index + 1] ?? value).catch(() => undefined);
        if ('problems' in compiled) {
          return compiled.problems.some(isMachineProblem) ? 'unavailable' : 'broken';
        }
        const outcome = await this.outcomeOf({ ...compiled, ...given, seed, budgetMs });
        batch(() => {
          this.results.value = [...this.results.peek(), { value, seed, ...outcome }];
          this.frame.value = 0;
        });
        if (outcome.mark === 'stuck') await clock.sleep(REST_AFTER_STUCK_MS, signal);
      }
    }
    return 'done';
  }

  private compile(value: number): Promise<Compiled> {
    const { revision, number } = this.plan;
    const compiled =
      this.compiled.get(value) ??
      this.services.compile(
        { ...revision, files: withValue(revision.files, number, value) },
        this.lifetime.signal,
      );
    this.compiled.set(value, compiled);
    return compiled;
  }

  /** Sandboxes go all together, so only a run that hangs twice is known to be the cause. */
  private async outcomeOf(options: StartOptions): Promise<Outcome> {
    const first = await this.attempt(options);
    if (first) return first;
    let second: Outcome | undefined;
    try {
      second = await this.attempt(options);
      return second ?? { frame: this.frame.peek(), mark: 'stuck' };
    } finally {
      if (!second) this.services.restoreScreen();
    }
  }

  /** Nothing if its sandbox hung. */
  private async attempt(options: StartOptions): Promise<Outcome | undefined> {
    const { signal } = this.lifetime;
    try {
      return await this.measurer.measure(options);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof SandboxLost) {
        return error.kind === 'hang' ? undefined : { frame: this.frame.peek(), mark: 'threw' };
      }
      // Stopping a slow program on screen disposes of every sandbox, through no fault of this one.
      if ((error as Error).name === 'AbortError') return this.attempt(options);
      throw error;
    }
  }
}
