const BEAT_MS = 500;
/** A page whose own timer is this late was frozen, and is not trusted again for as long. */
const STALL_MS = 2000;

/**
 * Tells whether this page has just been frozen. Firefox ends the stuck script of a tab that is
 * being closed, so hearing `pagehide` does not show that a page was well.
 */
export class FreezeDetector {
  private lastBeat = performance.now();
  private stalledAt = -Infinity;

  constructor() {
    setInterval(() => this.beat(), BEAT_MS);
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      // Timers run late in a hidden tab, which is no stall.
      this.lastBeat = performance.now();
      this.stalledAt = -Infinity;
    });
  }

  get isSteady(): boolean {
    const now = performance.now();
    return now - this.lastBeat <= STALL_MS && now - this.stalledAt >= STALL_MS;
  }

  private beat(): void {
    const now = performance.now();
    if (now - this.lastBeat > STALL_MS) this.stalledAt = now;
    this.lastBeat = now;
  }
}
