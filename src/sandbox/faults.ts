import { type Place, placeOfSite } from '../core/program';
import type { Fault } from '../core/report';
import { describeAll } from './describe';
import type { Culprit } from './guard';
import type { Scripts } from './scripts';

const MOST_FAULTS = 10;

type Untimed<T> = T extends unknown ? Omit<T, 'frame'> : never;

/** Gathers what goes wrong, once for each place. */
export class Faults {
  /** Set by the faults that leave a program unfit to go on. */
  halted = false;
  private fresh: Fault[] = [];
  private readonly seen = new Set<string>();
  private lastThrown?: { site: string; value: unknown };

  constructor(
    private readonly scripts: Scripts,
    private readonly currentFrame: () => number,
  ) {}

  listen(): void {
    addEventListener('error', (event) => {
      event.preventDefault();
      this.threw(event.error ?? event.message, this.scripts.placeAt(event.lineno, event.colno));
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      this.addError(event.reason, true);
    });
    addEventListener('securitypolicyviolation', (event) => {
      const place = this.scripts.placeAt(event.lineNumber, event.columnNumber);
      this.add({ kind: 'network', address: event.blockedURI, place });
    });
  }

  noteThrown(site: string, value: unknown): void {
    this.lastThrown = { site, value };
  }

  threw(value: unknown, reportedAt?: Place): void {
    this.addError(value, false, reportedAt);
    this.halted = true;
  }

  endless({ site, isLoop }: Culprit): void {
    this.add({ kind: 'endless', isLoop, place: placeOfSite(site) });
    this.halted = true;
  }

  /** The learner's line that is running now. */
  here(): Place | undefined {
    return this.scripts.placeInStack(new Error().stack);
  }

  /** What follows a halt is only its echo, and is dropped. */
  add(fault: Untimed<Fault>): void {
    const key =
      'address' in fault
        ? fault.address
        : `${fault.kind} ${fault.place?.file} ${fault.place?.line}`;
    const isFull = this.seen.size >= MOST_FAULTS && fault.kind !== 'endless';
    if (this.halted || this.seen.has(key) || isFull) return;
    this.seen.add(key);
    this.fresh.push({ ...fault, frame: this.currentFrame() });
  }

  take(): Fault[] {
    return this.fresh.splice(0);
  }

  private addError(value: unknown, inPromise: boolean, reportedAt?: Place): void {
    const error = value instanceof Error ? value : undefined;
    const thrown = this.lastThrown;
    const thrownAt = thrown && thrown.value === value ? placeOfSite(thrown.site) : undefined;
    this.add({
      kind: 'error',
      name: String(error?.name ?? ''),
      message: describeAll([error ? error.message : value]),
      inPromise,
      place: this.scripts.placeInStack(error?.stack) ?? thrownAt ?? reportedAt,
    });
  }
}
