import type { Measuring } from '../../core/measuring';
import type { Names } from '../names';
import { findEntities } from './entities';
import { type Mover, measureFlock, withMotion } from './motion';
import { valueAt } from './values';

/** A flock's motion is measured from the frames before, and needs no more than these. */
const FRAMES_FOR_MOTION = 3;

/** Takes one number from a run, with the readers that Values uses. */
export class Meter {
  private movers: Mover[] = [];
  private latest?: { frame: number; value?: number };
  private total = 0;
  private count = 0;

  constructor(
    private readonly measuring: Measuring,
    private readonly names: Names,
  ) {}

  /** Hears of every frame, set-up too, and reads only those that the result depends on. */
  frameEnded(frame: number): void {
    const { isMean, frames } = this.measuring;
    if (!isMean && frames - frame > FRAMES_FOR_MOTION) return;
    const value = this.read(frame);
    if (value === undefined || frame === 0) return;
    this.total += value;
    this.count++;
  }

  /** A mean leaves out frames that lack the number, but there is none if the last frame does. */
  result(frame: number): number | undefined {
    const last = this.latest?.frame === frame ? this.latest.value : this.read(frame);
    const hasMean = this.measuring.isMean && last !== undefined && this.count > 0;
    return hasMean ? this.total / this.count : last;
  }

  private read(frame: number): number | undefined {
    const { measure } = this.measuring;
    let found: unknown;
    if (Array.isArray(measure)) found = valueAt(this.names, measure);
    else {
      this.movers = withMotion(findEntities(this.names), this.movers);
      found = measureFlock(this.movers)?.[measure];
    }
    this.latest = { frame, value: typeof found === 'number' ? found : undefined };
    return this.latest.value;
  }
}
