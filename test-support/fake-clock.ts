import { abortable } from '../src/runtime/abort';
import type { PageClock } from '../src/runtime/page-clock';

/** Time that passes only in `advance`. */
export class FakeClock implements PageClock {
  private time = 0;
  private readonly timers: { at: number; done(): void }[] = [];

  now(): number {
    return this.time;
  }

  date(): number {
    return Date.UTC(2026, 5, 1) + this.time;
  }

  delay(ms: number): Promise<void> {
    return new Promise((done) => {
      const at = this.time + ms;
      const later = this.timers.findIndex((timer) => timer.at > at);
      this.timers.splice(later < 0 ? this.timers.length : later, 0, { at, done });
    });
  }

  sleep(ms: number, signal: AbortSignal): Promise<void> {
    return abortable(this.delay(ms), signal);
  }

  nextPaint(signal: AbortSignal): Promise<void> {
    return this.sleep(16, signal);
  }

  /** Fires the timers in order, and after each lets every promise that can settle do so. */
  async advance(ms: number): Promise<void> {
    const end = this.time + ms;
    for (;;) {
      await new Promise((settled) => setImmediate(settled));
      const [next] = this.timers;
      if (!next || next.at > end) break;
      this.timers.shift();
      this.time = next.at;
      next.done();
    }
    this.time = end;
  }
}
