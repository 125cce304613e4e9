import { TICK_MS } from './tick';

const MOST_TICKS_AT_ONCE = 3;
/** Screens do not refresh evenly. Without some slack, 60 Hz would give now 0 ticks and now 2. */
const SLACK_MS = 3;

/** Works out how many ticks each refresh of the screen is worth, whatever its rate. */
export class Pacer {
  private lastTime?: number;
  private owedMs = 0;

  /** Time that a slow machine cannot make up is forgotten, which slows the clock. */
  ticksAt(time: number, speed = 1): number {
    this.owedMs += (time - (this.lastTime ?? time - TICK_MS)) * speed;
    this.lastTime = time;
    const ticks = Math.floor((this.owedMs + SLACK_MS) / TICK_MS);
    this.owedMs = ticks > MOST_TICKS_AT_ONCE ? 0 : this.owedMs - ticks * TICK_MS;
    return Math.min(ticks, MOST_TICKS_AT_ONCE);
  }
}
