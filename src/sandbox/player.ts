import { TICK_MS } from './clock';
import { Pacer } from './pacer';
import { realAnimationFrame, realNow } from './real-time';
import type { Run } from './run';

/** A minute of virtual time. */
const DEFAULT_PATIENCE = 3600;

/** Moves a run on, in real time or as fast as it will go. */
export class Player {
  playing = false;
  private looping = false;

  constructor(private readonly run: Run) {}

  async advance(frames: number, patience = DEFAULT_PATIENCE): Promise<void> {
    const { run } = this;
    const goal = run.frame + frames;
    for (let waited = 0; run.frame < goal && waited < patience && !run.idle; ) {
      const before = run.frame;
      await run.tick();
      waited = run.frame === before ? waited + 1 : 0;
    }
  }

  play(): void {
    this.playing = true;
    this.wake();
  }

  pause(): void {
    this.playing = false;
  }

  /** A program with nothing to wait for costs nothing until this is called again. */
  wake(): void {
    if (!this.looping) void this.loop();
  }

  private async loop(): Promise<void> {
    this.looping = true;
    const pacer = new Pacer();
    while (this.playing && !this.run.idle) {
      const ticks = pacer.ticksAt(await new Promise<number>(realAnimationFrame));
      const started = realNow();
      // Catching up is for slow screens. A slow program would only fall further behind.
      for (let tick = 0; tick < ticks && realNow() - started < TICK_MS / 2; tick++) {
        if (this.playing && !this.run.halted) await this.run.tick();
      }
    }
    this.looping = false;
  }
}
