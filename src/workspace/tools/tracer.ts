import { signal } from '@preact/signals';
import type { Figures } from '../../core/look';
import type { HiddenRuns } from '../../runtime/hidden-runs';
import { ignoreClosed } from '../../runtime/sandbox';
import { latestOnly } from './latest-only';
import { type TraceRequest, TraceRunner } from './trace-runner';
import { type Track, tracksIn } from './tracks';

export interface Trace {
  tracks: Track[];
  /** Entities are in the program's own coordinates, and shapes in the canvas's. */
  source: 'entities' | 'shapes';
  now: number;
  picture?: ImageData;
  figures?: Figures;
}

/** Keeps the paths of a program's moving entities up to date with the latest request. */
export class Tracer {
  readonly trace = signal<Trace | undefined>(undefined);
  private request?: TraceRequest;
  private readonly entities: TraceRunner;
  /** For programs whose entities are out of reach, in closures or typed arrays. */
  private readonly shapes: TraceRunner;

  constructor(hiddenRuns: HiddenRuns) {
    this.entities = new TraceRunner(hiddenRuns, 'entities');
    this.shapes = new TraceRunner(hiddenRuns, 'shapes');
  }

  /** With no request, it shows nothing and keeps no sandbox. */
  follow(request?: TraceRequest): void {
    if (!request && !this.request) return;
    this.request = request;
    if (!request) this.close();
    void this.update();
  }

  private close(): void {
    this.trace.value = undefined;
    this.entities.close();
    this.shapes.close();
  }

  private readonly update = latestOnly(async () => {
    const { request } = this;
    const trace = request && (await this.run(request).catch(ignoreClosed));
    if (!this.request) this.close();
    else if (trace) this.trace.value = trace;
  });

  private async run(request: TraceRequest): Promise<Trace> {
    const { tracedFrames, picture, figures } = await this.entities.trace(request);
    const trace: Trace = {
      tracks: tracksIn(tracedFrames),
      source: 'entities',
      picture,
      figures,
      now: request.now,
    };
    if (trace.tracks.length > 0 || tracedFrames.length <= 1 || !this.request) return trace;
    const drawn = await this.shapes.trace({ ...request, picture: undefined });
    return { ...trace, tracks: tracksIn(drawn.tracedFrames), source: 'shapes' };
  }
}
