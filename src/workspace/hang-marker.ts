import { preference, setPreference } from '../site/preferences';

/** A sandbox that has been silent for this long when the page is left may well be stuck. */
const SUSPICIOUS_SILENCE_MS = 400;

const nameOf = (task: string): string => `running/${task}`;

/** Whether the task's program was still marked as running when its page went away. */
export function hasHung(task: string): boolean {
  return preference(nameOf(task)) !== null;
}

/**
 * Marks the running task, and unmarks it when the page is left in good health. A page that has
 * frozen cannot, so its program is not run again unasked.
 */
export class HangMarker {
  private task?: string;

  constructor(private readonly silentMs: () => number) {
    addEventListener('pagehide', () => this.unmarkIfHealthy());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.unmarkIfHealthy();
      else if (this.task) this.mark(this.task);
    });
  }

  mark(task: string): void {
    this.task = task;
    setPreference(nameOf(task), '1');
  }

  /** The task is being left. */
  release(): void {
    this.unmarkIfHealthy();
    this.task = undefined;
  }

  /** The program did hang, so its mark stays until it is run again. */
  keep(): void {
    this.task = undefined;
  }

  private unmarkIfHealthy(): void {
    if (this.task && this.silentMs() < SUSPICIOUS_SILENCE_MS)
      setPreference(nameOf(this.task), null);
  }
}
