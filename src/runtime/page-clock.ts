import { abortable } from './abort';

/** Real time, as the page has it. Waits throw when their signal aborts. */
export interface PageClock {
  now(): number;
  /** As `Date.now()` gives it. */
  date(): number;
  sleep(ms: number, signal: AbortSignal): Promise<unknown>;
  nextPaint(signal: AbortSignal): Promise<unknown>;
}

export const pageClock: PageClock = {
  now: () => performance.now(),
  date: () => Date.now(),
  sleep: (ms, signal) => abortable(new Promise((done) => setTimeout(done, ms)), signal),
  nextPaint: (signal) => abortable(new Promise((done) => requestAnimationFrame(done)), signal),
};
