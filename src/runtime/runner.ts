import { batch, signal } from '@preact/signals';
import type { StartOptions } from '../core/commands';
import type { Problem } from '../core/problem';
import type { Report, Request } from '../core/report';
import {
  type ActiveRun,
  type Attendant,
  type Entrance,
  playFirstFrame,
  problemsIn,
  withInputs,
} from './active-run';
import { ConsoleLog } from './console-log';
import { Playback } from './playback';
import { ignoreClosed, type Resources, type Sandbox, SandboxClosed } from './sandbox';
import { SandboxPool } from './sandbox-pool';
import { Stage } from './stage';

export type Outcome = 'running' | 'broken' | 'superseded' | 'givenUp';

/** Runs programs on a stage. A broken one does not replace one that works. */
export class Runner {
  readonly stage: Stage;
  readonly playback: Playback;
  readonly console = new ConsoleLog();
  readonly problems = signal<Problem[]>([]);
  /** True while the stage shows an older program than the latest. */
  readonly stale = signal(false);
  readonly showing = signal<ActiveRun | undefined>(undefined);
  /** What the program on the stage has stopped for. */
  readonly request = signal<Request | undefined>(undefined);
  readonly frame = signal(0);
  readonly frameCost = signal<number | undefined>(undefined);
  /** Settles when the latest program is on the stage, or has failed. */
  launch: Promise<unknown> = Promise.resolve();
  private readonly spares: SandboxPool;
  private attendant?: Attendant;
  private starting?: Sandbox;
  private turn = 0;
  private askedAt?: number;

  constructor(resources: Resources, title: string) {
    this.stage = new Stage(title);
    this.playback = new Playback(this.stage.element);
    this.spares = new SandboxPool(this.stage.element, resources, false);
  }

  /** The run that is on the stage. */
  get shown(): ActiveRun | undefined {
    return this.showing.peek();
  }

  /** How long the sandbox has been leaving a question unanswered. */
  get silentMs(): number {
    return this.askedAt === undefined ? 0 : performance.now() - this.askedAt;
  }

  /** Starts loading a sandbox for a run that is about to be asked for. */
  warmUp(withP5: boolean): void {
    this.spares.renew(withP5);
  }

  attend(attendant: Attendant): void {
    this.attendant = attendant;
    this.spares.withTools = true;
    void this.playback.refresh();
  }

  run(options: StartOptions, entrance?: Entrance): Promise<Outcome> {
    const isCurrent = this.supersede();
    const outcome = this.start(options, isCurrent, entrance).finally(() => {
      if (isCurrent()) this.playback.release();
    });
    if (!entrance?.isRewind) this.launch = outcome;
    return outcome;
  }

  /** Reports why the latest program could not start, and leaves the last good one running. */
  refuse(problems: Problem[]): void {
    this.supersede();
    this.playback.release();
    batch(() => {
      this.problems.value = problems;
      this.stale.value = this.shown !== undefined;
    });
  }

  /** Forgets the program on the stage: whatever runs next replaces it, even if it is broken. */
  retire(): void {
    this.supersede();
    if (this.shown) this.shown.isGood = false;
  }

  /** Takes the program off the stage. */
  clear(): void {
    this.supersede();
    this.shown?.sandbox.dispose();
    this.playback.follow(undefined);
    batch(() => {
      this.showing.value = undefined;
      this.request.value = undefined;
      this.console.clear();
      this.problems.value = [];
      this.stale.value = false;
    });
  }

  /** Drops any run that is starting. The result says whether this is still the latest demand. */
  supersede(): () => boolean {
    this.starting?.dispose();
    this.starting = undefined;
    const turn = ++this.turn;
    return () => turn === this.turn;
  }

  dispose(): void {
    this.clear();
    this.playback.dispose();
    this.spares.dispose();
    this.stage.dispose();
  }

  private async start(
    options: StartOptions,
    isCurrent: () => boolean,
    entrance?: Entrance,
  ): Promise<Outcome> {
    const { usesP5 } = options.program;
    try {
      const { attendant } = this;
      const sandbox = await this.spares.take(usesP5);
      if (!isCurrent()) {
        sandbox.dispose();
        return 'superseded';
      }
      this.starting = sandbox;
      if (!entrance) attendant?.prepare(sandbox);
      if (!(await this.ask(entrance?.begin(sandbox) ?? playFirstFrame(sandbox, options)))) {
        sandbox.dispose();
        return isCurrent() ? 'givenUp' : 'superseded';
      }
      const report = await this.ask(sandbox.report());
      const problems = await problemsIn(report, options.program);
      if (!isCurrent()) return 'superseded';
      this.starting = undefined;
      const isRewind = entrance?.isRewind ?? false;
      this.present({ sandbox, options, isGood: !report.halted, isRewind }, report, problems);
      this.spares.renew(usesP5);
      return report.halted ? 'broken' : 'running';
    } catch (error) {
      if (!isCurrent()) return 'superseded';
      if (error instanceof SandboxClosed) this.lose(error);
      else if (usesP5 && !this.starting) this.refuse([{ kind: 'p5Blocked' }]);
      else throw error;
      return 'broken';
    }
  }

  private present(next: ActiveRun, report: Report, problems: Problem[]): void {
    const old = this.shown;
    const keepsOld = !next.isGood && old?.isGood === true;
    batch(() => {
      // Rewinding the last working program does not mend the latest one.
      if (!(next.isRewind && this.stale.value)) {
        this.console.clear();
        this.console.add(report.lines);
        this.problems.value = problems;
        this.stale.value = keepsOld;
      }
      if (keepsOld) return;
      this.frame.value = report.frame;
      this.showing.value = next;
      this.request.value = report.request;
    });
    if (keepsOld) {
      next.sandbox.dispose();
      return;
    }
    const { sandbox } = next;
    sandbox.onClosed = (closed) => this.lose(closed);
    old?.sandbox.call('pause').catch(ignoreClosed);
    void this.stage.show(sandbox.frame, report.size).then(() => old?.sandbox.dispose());
    this.playback.follow({
      move: (speed) => this.ask(speed > 0 ? sandbox.call('play', speed) : sandbox.call('pause')),
      listen: () => this.listen(next),
    });
  }

  private async listen(showing: ActiveRun): Promise<void> {
    const report = await this.ask(showing.sandbox.report());
    showing.options = withInputs(showing.options, report);
    if (showing !== this.shown) return;
    this.stage.resize(report.size);
    batch(() => {
      this.frame.value = report.frame;
      this.request.value ??= report.request;
      this.frameCost.value = report.frameCost ?? this.frameCost.value;
      // An older program's lines no longer match the text in the editor.
      if (!this.stale.value) this.console.add(report.lines);
    });
    const problems = await problemsIn(report, showing.options.program);
    if (showing !== this.shown) return;
    if (problems.length > 0 && !this.stale.value) {
      this.problems.value = [...this.problems.value, ...problems];
    }
    await this.attendant?.hear(showing, report);
  }

  private async ask<T>(question: Promise<T>): Promise<T> {
    this.askedAt ??= performance.now();
    try {
      return await question;
    } finally {
      this.askedAt = undefined;
    }
  }

  private lose({ reason }: SandboxClosed): void {
    if (reason === 'disposed') return;
    if (this.shown?.sandbox.closed) this.showing.value = undefined;
    this.problems.value = [{ kind: reason }];
    this.stale.value = this.shown !== undefined;
  }
}
