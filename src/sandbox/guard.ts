/** How many loop turns and calls pass between two looks at the real clock. */
const FUEL = 500;
/** How long a stuck program is watched to learn which loop is to blame. */
const SAMPLING_MS = 100;

export interface Culprit {
  site: string;
  isLoop: boolean;
}

/** Stops a program that keeps the thread too long. Once tripped, it stays tripped. */
export class Guard {
  readonly stop = new Error('The program was stopped because it ran for too long.');
  budgetMs = 0;
  private tripped = false;
  private busySince?: number;
  private sampling?: { until: number; hits: Map<string, Culprit & { count: number }> };

  constructor(
    private readonly now: () => number,
    private readonly nextTask: () => Promise<void>,
    private readonly onTrip: (culprit: Culprit) => void,
  ) {}

  /** Starts the budget afresh. Only a real task may call this, never a promise callback. */
  rest(): void {
    this.busySince = undefined;
    this.sampling = undefined;
  }

  /** Starts the budget for work that ends with a `rest`, and so needs no task to end it. */
  start(): void {
    this.rest();
    this.busySince = this.now();
  }

  refuel(site: string, turns = 0): number {
    this.rethrow();
    const now = this.now();
    if (this.busySince === undefined) {
      this.busySince = now;
      void this.nextTask().then(() => this.rest());
    }
    if (now - this.busySince < this.budgetMs) return FUEL;

    this.sampling ??= { until: now + SAMPLING_MS, hits: new Map() };
    const { until, hits } = this.sampling;
    const hit = { site, isLoop: turns > 0, count: (hits.get(site)?.count ?? 0) + turns };
    hits.set(site, hit);
    if (now < until) return 0;

    // The loop that never ends is the outermost one still turning, so it turns least often.
    const loops = [...hits.values()].filter((each) => each.isLoop);
    this.tripped = true;
    this.onTrip(loops.sort((a, b) => a.count - b.count)[0] ?? hit);
    throw this.stop;
  }

  /** Stops the program for a reason that is not the guard's own. */
  trip(): Error {
    this.tripped = true;
    return this.stop;
  }

  rethrow(): void {
    if (this.tripped) throw this.stop;
  }
}
