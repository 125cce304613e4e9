import { signal } from '@preact/signals';
import { ignoreClosed } from '../../runtime/sandbox';
import type { SandboxPool } from '../../runtime/sandbox-pool';
import { latestOnly } from './latest-only';
import { type TraceRequest, TraceRunner } from './trace-runner';
import { type Track, tracksIn } from './tracks';

export interface Trace {
  tracks: Track[];
  /** Things are in the program's own coordinates, and shapes in the canvas's. */
  source: 'entities' | 'shapes';
  now: number;
  picture?: ImageData;
}

/** Keeps the paths of a program's moving things up to date with the latest errand. */
export class Tracer {
  readonly trace = signal<Trace | undefined>(undefined);
  private request?: TraceRequest;
  private readonly entities: TraceRunner;
  /** For programs whose things are out of reach, in closures or typed arrays. */
  private readonly shapes: TraceRunner;

  constructor(spares: SandboxPool) {
    this.entities = new TraceRunner(spares, 'entities');
    this.shapes = new TraceRunner(spares, 'shapes');
  }

  /** With no errand, it shows nothing and keeps no sandbox. */
  follow(request?: TraceRequest): void {
    if (!request && !this.request) return;
    this.request = request;
    if (!request) this.dismiss();
    void this.update();
  }

  private dismiss(): void {
    this.trace.value = undefined;
    this.entities.dismiss();
    this.shapes.dismiss();
  }

  private readonly update = latestOnly(async () => {
    const { request } = this;
    const trace = request && (await this.run(request).catch(ignoreClosed));
    if (!this.request) this.dismiss();
    else if (trace) this.trace.value = trace;
  });

  private async run(request: TraceRequest): Promise<Trace> {
    const { tracedFrames, picture } = await this.entities.send(request);
    const trace: Trace = {
      tracks: tracksIn(tracedFrames),
      source: 'entities',
      picture,
      now: request.now,
    };
    if (trace.tracks.length > 0 || tracedFrames.length <= 1 || !this.request) return trace;
    const drawn = await this.shapes.send({ ...request, picture: undefined });
    return { ...trace, tracks: tracksIn(drawn.tracedFrames), source: 'shapes' };
  }
}
