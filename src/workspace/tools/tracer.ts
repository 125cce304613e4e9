import { signal } from '@preact/signals';
import { ignoreClosed } from '../../runtime/sandbox';
import type { Spares } from '../../runtime/spares';
import { latestOnly } from './latest-only';
import { type Errand, Scout } from './scout';
import { type Track, tracksIn } from './tracks';

export interface Trace {
  tracks: Track[];
  /** Things are in the program's own coordinates, and shapes in the canvas's. */
  source: 'things' | 'shapes';
  now: number;
  picture?: ImageData;
}

/** Keeps the paths of a program's moving things up to date with the latest errand. */
export class Tracer {
  readonly trace = signal<Trace | undefined>(undefined);
  private errand?: Errand;
  private readonly things: Scout;
  /** For programs whose things are out of reach, in closures or typed arrays. */
  private readonly shapes: Scout;

  constructor(spares: Spares) {
    this.things = new Scout(spares, 'things');
    this.shapes = new Scout(spares, 'shapes');
  }

  /** With no errand, it shows nothing and keeps no sandbox. */
  follow(errand?: Errand): void {
    if (!errand && !this.errand) return;
    this.errand = errand;
    if (!errand) this.dismiss();
    void this.update();
  }

  private dismiss(): void {
    this.trace.value = undefined;
    this.things.dismiss();
    this.shapes.dismiss();
  }

  private readonly update = latestOnly(async () => {
    const { errand } = this;
    const trace = errand && (await this.run(errand).catch(ignoreClosed));
    if (!this.errand) this.dismiss();
    else if (trace) this.trace.value = trace;
  });

  private async run(errand: Errand): Promise<Trace> {
    const { sightings, picture } = await this.things.send(errand);
    const trace: Trace = {
      tracks: tracksIn(sightings),
      source: 'things',
      picture,
      now: errand.now,
    };
    if (trace.tracks.length > 0 || sightings.length <= 1 || !this.errand) return trace;
    const drawn = await this.shapes.send({ ...errand, picture: undefined });
    return { ...trace, tracks: tracksIn(drawn.sightings), source: 'shapes' };
  }
}
