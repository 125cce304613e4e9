import { TICK_MS } from '../core/tick';

/** Browsers slow repeating timers to this, and timers that are chained this deep. */
const SHORTEST_DELAY_MS = 4;
const FREE_DEPTH = 5;

interface Timer {
  id: number;
  due: number;
  interval?: number;
  depth: number;
  callback: () => void;
}

/** People write 16 or 17 to mean "every frame". Taken literally, either would stutter. */
const snapToTick = (delay: number): number => (delay >= 15 && delay <= 17 ? TICK_MS : delay);

/** Virtual time. A tick is all of `dueTimers` and then all of `dueFrames`, which the caller runs. */
export class Clock {
  tick = 0;
  /** While a timer and its promises run, this is when it was due, so that a chain keeps its pace. */
  now = 0;
  private readonly timers = new Map<number, Timer>();
  /** Soonest first. One that has been cleared stays here until it is due. */
  private queue: Timer[] = [];
  private readonly animationFrames = new Map<number, (time: number) => void>();
  private lastId = 0;
  private depth = 0;

  /** True when no callback is waiting. */
  get idle(): boolean {
    return this.timers.size === 0 && this.animationFrames.size === 0;
  }

  /** Goes back to the start, with nothing waiting. */
  reset(): void {
    this.skipTo(0);
    this.lastId = 0;
    this.queue = [];
    this.timers.clear();
    this.animationFrames.clear();
  }

  /** Passes over ticks in which nothing would run. */
  skipTo(tick: number): void {
    this.tick = tick;
    this.now = tick * TICK_MS;
    this.depth = 0;
  }

  setTimer(callback: () => void, milliseconds: unknown, repeats: boolean): number {
    const shortest = repeats || this.depth > FREE_DEPTH ? SHORTEST_DELAY_MS : 0;
    const delay = Math.max(snapToTick(Number(milliseconds) || 0), shortest);
    const interval = repeats ? delay : undefined;
    const id = ++this.lastId;
    this.enqueue({ id, due: this.now + delay, interval, depth: this.depth + 1, callback });
    return id;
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

  /** Moves on one tick, stopping at each timer on the way. */
  *dueTimers(): Generator<() => void> {
    const end = ++this.tick * TICK_MS;
    for (let timer = this.queue[0]; timer && timer.due <= end; timer = this.queue[0]) {
      this.queue.shift();
      if (!this.timers.delete(timer.id)) continue;
      this.now = Math.max(this.now, timer.due);
      this.depth = timer.depth;
      if (timer.interval) this.enqueue({ ...timer, due: timer.due + timer.interval });
      yield timer.callback;
    }
    this.skipTo(this.tick);
  }

  *dueFrames(): Generator<() => void> {
    for (const [id, callback] of [...this.animationFrames]) {
      if (this.animationFrames.delete(id)) yield () => callback(this.now);
    }
  }

  private enqueue(timer: Timer): void {
    this.timers.set(timer.id, timer);
    this.queue.splice(this.queue.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  }
}
