import { Pacer } from '../core/pacer';
import type { Progress } from '../core/report';
import { TICK_MS } from '../core/tick';
import { realAnimationFrame, realNow } from './real-time';
import type { Run } from './run';

/** A minute of virtual time. */
const DEFAULT_PATIENCE = 3600;

/** Moves a run on, in real time or as fast as it will go. */
export class Player {
  private speed = 1;
  private looping = false;
  private ticking?: Promise<void>;
  private reaching?: Promise<Progress>;

  constructor(private readonly run: Run) {}

  async advance(frames: number, patience = DEFAULT_PATIENCE, yields = true): Promise<void> {
    const { run } = this;
    const goal = run.frame + frames;
    for (let waited = 0; run.frame < goal && waited < patience && !run.idle; ) {
      const before = run.frame;
      await this.tick(yields);
      waited = run.frame === before ? waited + 1 : 0;
    }
  }

  /** Plays a frame for a caller that lets go of the thread often enough by itself. */
  advanceOne(): Promise<void> {
    return this.advance(1, DEFAULT_PATIENCE, false);
  }

  /** Plays towards a frame as fast as it can, for about `ms`. */
  reach(frame: number, ms: number): Promise<Progress> {
    this.reaching = this.playUntil(frame, realNow() + ms);
    return this.reaching;
  }

  play(speed = 1): void {
    this.speed = speed;
    this.run.isLive = true;
    this.wake();
  }

  /** The page asks where the program is after pausing it, so whatever is under way ends first. */
  async pause(): Promise<void> {
    this.run.isLive = false;
    await Promise.all([this.ticking, this.reaching]);
  }

  /** A program with nothing to wait for costs nothing until this is called again. */
  wake(): void {
    if (!this.looping) void this.loop();
  }

  private async playUntil(frame: number, deadline: number): Promise<Progress> {
    const { run } = this;
    while (run.frame < frame) {
      const before = run.frame;
      await this.advance(1);
      if (run.frame === before) break;
      if (realNow() > deadline) return { frame: run.frame, isOver: run.frame >= frame };
    }
    return { frame: run.frame, isOver: true };
  }

  /** Ticks never overlap: whoever asks during one shares it. */
  private tick(yields: boolean): Promise<void> {
    this.ticking ??= this.run.tick(yields).finally(() => {
      this.ticking = undefined;
    });
    return this.ticking;
  }

  private async loop(): Promise<void> {
    this.looping = true;
    const pacer = new Pacer();
    while (this.run.isLive && !this.run.idle) {
      const ticks = pacer.ticksAt(await new Promise<number>(realAnimationFrame), this.speed);
      const started = realNow();
      // Catching up is for slow screens. A slow program would only fall further behind.
      for (let tick = 0; tick < ticks && realNow() - started < TICK_MS / 2; tick++) {
        if (this.run.isLive && !this.run.halted) await this.tick(false);
      }
    }
    this.looping = false;
  }
}
