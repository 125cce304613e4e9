import { TICK_MS } from '../core/tick';

/** Browsers slow repeating and chained timers to this. */
const SHORTEST_DELAY_MS = 4;

interface Timer {
  due: number;
  interval?: number;
  callback: () => void;
}

/** People write 16 or 17 to mean "every frame". Taken literally, either would stutter. */
const snapToTick = (delay: number): number => (delay >= 15 && delay <= 17 ? TICK_MS : delay);

/** Virtual time. Nothing happens until `advance` is called. */
export class Clock {
  tick = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly animationFrames = new Map<number, (time: number) => void>();
  private lastId = 0;
  /** When the running timer was due, so that a chain of timeouts keeps its pace. */
  private chainedFrom?: number;

  get now(): number {
    return this.tick * TICK_MS;
  }

  /** True when no callback is waiting. */
  get idle(): boolean {
    return this.timers.size === 0 && this.animationFrames.size === 0;
  }

  /** Goes back to the start, with nothing waiting. */
  reset(): void {
    this.tick = 0;
    this.lastId = 0;
    this.timers.clear();
    this.animationFrames.clear();
  }

  setTimer(callback: () => void, milliseconds: unknown, repeats: boolean): number {
    const delay = Math.max(snapToTick(Number(milliseconds) || 0), SHORTEST_DELAY_MS);
    const due = (this.chainedFrom ?? this.now) + delay;
    this.timers.set(++this.lastId, { due, interval: repeats ? delay : undefined, callback });
    return this.lastId;
  }

  clearTimer(id: number): void {
    this.timers.delete(id);
  }

  requestFrame(callback: (time: number) => void): number {
    this.animationFrames.set(++this.lastId, callback);
    return this.lastId;
  }

  cancelFrame(id: number): void {
    this.animationFrames.delete(id);
  }

  /** Moves on one tick, and says whether any callback ran. A callback's error passes through. */
  advance(): boolean {
    this.tick++;
    const ranTimer = this.runTimers();
    const waiting = [...this.animationFrames];
    for (const [id, callback] of waiting) {
      if (this.animationFrames.delete(id)) callback(this.now);
    }
    return ranTimer || waiting.length > 0;
  }

  private runTimers(): boolean {
    for (let ran = false; ; ran = true) {
      const due = [...this.timers].filter(([, timer]) => timer.due <= this.now);
      if (due.length === 0) return ran;
      for (const [id, timer] of due.sort(([, a], [, b]) => a.due - b.due)) {
        if (!this.timers.has(id)) continue;
        this.chainedFrom = timer.due;
        if (timer.interval === undefined) this.timers.delete(id);
        else timer.due += timer.interval;
        try {
          timer.callback.call(undefined);
        } finally {
          this.chainedFrom = undefined;
        }
      }
    }
  }
}
