import { batch, signal } from '@preact/signals';
import type { StartOptions } from '../protocol/commands';
import type { Problem } from '../protocol/problem';
import type { Program } from '../protocol/program';
import type { Report } from '../protocol/report';
import { ConsoleLog } from './console-log';
import { ignoreClosed, type Resources, type Sandbox, SandboxClosed } from './sandbox';
import { Spares } from './spares';
import { Stage } from './stage';

const POLL_MS = 100;
/** A timer this slow or quicker gets its first frame at once, before the program is shown. */
const FIRST_FRAME_PATIENCE = 6;

export type Outcome = 'running' | 'broken' | 'superseded';

interface Showing {
  sandbox: Sandbox;
  options: StartOptions;
  /** False for a program that was shown, though broken, for want of a better one. */
  isGood: boolean;
}

/** Runs programs on a stage. A broken one does not replace one that works. */
export class Runner {
  readonly stage: Stage;
  readonly console = new ConsoleLog();
  readonly problems = signal<Problem[]>([]);
  /** True while the stage shows an older program than the latest. */
  readonly stale = signal(false);
  readonly playing = signal(true);
  readonly frame = signal(0);
  readonly frameCost = signal<number | undefined>(undefined);
  private readonly spares: Spares;
  private showing?: Showing;
  private starting?: Sandbox;
  private turn = 0;
  private following?: object;
  private askedAt?: number;

  constructor(resources: Resources, title: string) {
    this.stage = new Stage(title);
    this.spares = new Spares(this.stage.element, resources);
  }

  /** The run that is on the stage. */
  get shown(): Pick<Showing, 'sandbox' | 'options'> | undefined {
    return this.showing;
  }

  /** How long the sandbox has been leaving a question unanswered. */
  get silentMs(): number {
    return this.askedAt === undefined ? 0 : performance.now() - this.askedAt;
  }

  async run(options: StartOptions): Promise<Outcome> {
    const turn = this.supersede();
    const isCurrent = (): boolean => turn === this.turn;
    const { usesP5 } = options.program;
    try {
      const sandbox = await this.spares.take(usesP5);
      if (!isCurrent()) {
        sandbox.dispose();
        return 'superseded';
      }
      this.starting = sandbox;
      const report = await this.ask(firstReport(sandbox, options));
      const problems = await problemsIn(report, options.program);
      if (!isCurrent()) return 'superseded';
      this.starting = undefined;
      this.present({ sandbox, options, isGood: !report.halted }, report, problems);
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

  /** Reports why the latest program could not start, and leaves the last good one running. */
  refuse(problems: Problem[]): void {
    this.supersede();
    batch(() => {
      this.problems.value = problems;
      this.stale.value = this.showing !== undefined;
    });
  }

  /** Forgets the program on the stage: whatever runs next replaces it, even if it is broken. */
  retire(): void {
    this.supersede();
    if (this.showing) this.showing.isGood = false;
  }

  /** Takes the program off the stage. */
  clear(): void {
    this.supersede();
    this.showing?.sandbox.dispose();
    this.showing = undefined;
    batch(() => {
      this.console.clear();
      this.problems.value = [];
      this.stale.value = false;
    });
  }

  setPlaying(playing: boolean): void {
    this.playing.value = playing;
    if (this.showing) void this.follow(this.showing);
  }

  dispose(): void {
    this.clear();
    this.spares.dispose();
    this.stage.dispose();
  }

  private supersede(): number {
    this.starting?.dispose();
    this.starting = undefined;
    return ++this.turn;
  }

  private present(next: Showing, report: Report, problems: Problem[]): void {
    const old = this.showing;
    const keepsOld = !next.isGood && old?.isGood === true;
    batch(() => {
      this.console.clear();
      this.console.add(report.lines);
      this.problems.value = problems;
      this.stale.value = keepsOld;
      if (!keepsOld) this.frame.value = report.frame;
    });
    if (keepsOld) {
      next.sandbox.dispose();
      return;
    }
    this.showing = next;
    next.sandbox.onClosed = (closed) => this.lose(closed);
    old?.sandbox.call('pause').catch(ignoreClosed);
    void this.stage.show(next.sandbox.frame, report.size).then(() => old?.sandbox.dispose());
    void this.follow(next);
  }

  /** Plays or pauses the sandbox, and asks it for news for as long as it plays. */
  private async follow({ sandbox, options }: Showing): Promise<void> {
    const token = {};
    this.following = token;
    try {
      await this.ask(sandbox.call(this.playing.value ? 'play' : 'pause'));
      while (this.following === token) {
        const report = await this.ask(sandbox.report());
        const problems = await problemsIn(report, options.program);
        if (sandbox !== this.showing?.sandbox) return;
        this.hear(report, problems);
        if (!this.playing.value) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      ignoreClosed(error);
    }
  }

  private hear(report: Report, problems: Problem[]): void {
    this.stage.resize(report.size);
    batch(() => {
      this.frame.value = report.frame;
      this.frameCost.value = report.frameCost ?? this.frameCost.value;
      // An older program's lines no longer match the text in the editor.
      if (this.stale.value) return;
      this.console.add(report.lines);
      if (problems.length > 0) this.problems.value = [...this.problems.value, ...problems];
    });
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
    if (this.showing?.sandbox.closed) this.showing = undefined;
    this.problems.value = [{ kind: reason }];
    this.stale.value = this.showing !== undefined;
  }
}

/** Starts a program and plays its first frame. */
export async function firstReport(sandbox: Sandbox, options: StartOptions): Promise<Report> {
  await sandbox.call('start', options);
  await sandbox.call('advance', 1, FIRST_FRAME_PATIENCE);
  return sandbox.report();
}

async function problemsIn({ faults }: Report, program: Program): Promise<Problem[]> {
  if (faults.length === 0) return [];
  const { sourcePlace } = await import('../protocol/source-map');
  return faults.map((fault) => ({
    ...fault,
    place: fault.place && sourcePlace(fault.place, program),
  }));
}
