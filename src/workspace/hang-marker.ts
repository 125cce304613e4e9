import { preference, setPreference } from '../site/preferences';

/** A sandbox that has been silent for this long when the page is left may well be stuck. */
const SUSPICIOUS_SILENCE_MS = 400;

const BEAT_MS = 500;
/** A page whose own timer is this late was frozen, and is not trusted again for as long. */
const STALL_MS = 2000;

const nameOf = (task: string): string => `running/${task}`;

/** The task that this page is running, and so knows to be alive. */
let runningHere: string | undefined;

/** Whether the task's program was still marked as running when its page went away. */
export function hasHung(task: string): boolean {
  return task !== runningHere && preference(nameOf(task)) !== null;
}

/**
 * Marks the running task, and unmarks it when the page is left in good health. A page that has
 * frozen cannot, so its program is not run again unasked.
 */
export class HangMarker {
  private lastBeat = performance.now();
  private stalledAt = -Infinity;

  constructor(private readonly silentMs: () => number) {
    setInterval(() => this.beat(), BEAT_MS);
    addEventListener('pagehide', () => this.unmarkIfHealthy());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.unmarkIfHealthy();
      else {
        // Timers run late in a hidden tab, which is no stall.
        this.lastBeat = performance.now();
        this.stalledAt = -Infinity;
        if (runningHere) this.mark(runningHere);
      }
    });
  }

  mark(task: string): void {
    runningHere = task;
    setPreference(nameOf(task), '1');
  }

  /** The task is being left. */
  release(): void {
    this.unmarkIfHealthy();
    runningHere = undefined;
  }

  /** The program did hang, so its mark stays until it is run again. */
  keep(): void {
    runningHere = undefined;
  }

  private beat(): void {
    const now = performance.now();
    if (now - this.lastBeat > STALL_MS) this.stalledAt = now;
    this.lastBeat = now;
  }

  /** Firefox ends the stuck script of a tab that is being closed, so being called proves little. */
  private unmarkIfHealthy(): void {
    const now = performance.now();
    const hasStalled = now - this.lastBeat > STALL_MS || now - this.stalledAt < STALL_MS;
    if (runningHere && !hasStalled && this.silentMs() < SUSPICIOUS_SILENCE_MS) {
      setPreference(nameOf(runningHere), null);
    }
  }
}
