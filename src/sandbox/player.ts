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
  /** The real time that the clock has caught up with. */
  private keptUpAt = 0;
  private ticking?: Promise<void>;
  private reaching?: Promise<Progress>;

  constructor(private readonly run: Run) {}

  async advance(frames: number, patience = DEFAULT_PATIENCE, yields = true): Promise<void> {
    const { run } = this;
    const goal = run.frame + frames;
    for (let waited = 0; run.frame < goal && waited < patience && !run.idle; ) {
      const before = run.frame;
      const { nextTick } = run.inputs;
      if (nextTick && run.isResting) run.clock.skipTo(Math.max(run.clock.tick, nextTick - 1));
      await this.tick(yields);
      waited = run.frame === before && !nextTick ? waited + 1 : 0;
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
    this.catchUp();
    if (!this.run.isLive) this.keptUpAt = realNow();
    this.speed = speed;
    this.run.isLive = true;
    this.wake();
  }

  /** The page asks where the program is after pausing it, so whatever is under way ends first. */
  async pause(): Promise<void> {
    this.catchUp();
    this.run.isLive = false;
    await Promise.all([this.ticking, this.reaching]);
  }

  /** Says whether a real event may go on to the program. */
  admit(event: Event, mustWait: boolean): boolean {
    this.catchUp();
    const goesOn = this.run.admit(event, mustWait);
    this.wake();
    return goesOn;
  }

  /** A program with nothing to wait for costs nothing until this is called again. */
  wake(): void {
    if (!this.looping) void this.loop();
  }

  /** An idle program is given no ticks, yet its time passes. */
  private catchUp(): void {
    const { run, speed } = this;
    if (!run.isLive || !run.idle || run.halted || this.ticking) return;
    const ticks = Math.floor(((realNow() - this.keptUpAt) * speed) / TICK_MS);
    this.keptUpAt += (ticks * TICK_MS) / speed;
    run.clock.skipTo(run.clock.tick + ticks);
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
      this.keptUpAt = started;
      // Catching up is for slow screens. A slow program would only fall further behind.
      for (let tick = 0; tick < ticks && realNow() - started < TICK_MS / 2; tick++) {
        if (this.run.isLive && !this.run.halted) await this.tick(false);
      }
    }
    this.looping = false;
  }
}
