import { FreezeDetector } from '../ui/storage/freeze-detector';
import { preference, setPreference } from '../ui/storage/preferences';

/** A sandbox that has been silent for this long when the page is left may well be stuck. */
const SUSPICIOUS_SILENCE_MS = 400;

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
  private readonly freezeDetector = new FreezeDetector();

  constructor(private readonly silentMs: () => number) {
    addEventListener('pagehide', () => this.unmarkIfHealthy());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.unmarkIfHealthy();
      else if (runningHere) this.mark(runningHere);
    });
  }

  mark(task: string): void {
    runningHere = task;
    setPreference(nameOf(task), '1');
  }

  /** What runs now is the lesson's own code, which says nothing of a draft saved after it. */
  clear(task: string): void {
    runningHere = undefined;
    setPreference(nameOf(task), null);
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

  private unmarkIfHealthy(): void {
    if (runningHere && this.freezeDetector.isSteady && this.silentMs() < SUSPICIOUS_SILENCE_MS) {
      setPreference(nameOf(runningHere), null);
    }
  }
}
