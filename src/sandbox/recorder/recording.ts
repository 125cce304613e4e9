import type { RecordingOptions } from '../../core/commands';
import type { RecordedFrame } from '../../core/drawing';
import { plainCopy } from '../copy';
import type { Names } from '../names';
import { Recorder } from './recorder';

/** The frames of a run that is being observed. */
export class Recording {
  readonly recorder: Recorder;
  private readonly frames: RecordedFrame[] = [];

  constructor(
    private readonly options: RecordingOptions,
    private readonly names: Names,
  ) {
    this.recorder = new Recorder(options.paint);
    window.devicePixelRatio = options.pixelRatio;
    if (options.shapes) this.recorder.install();
    else if (!options.paint) skipPainting();
  }

  endFrame(number: number, time: number): void {
    const { values: live } = this.names;
    const watched = this.options.watch.filter((name) => name in live);
    const values = Object.fromEntries(watched.map((name) => [name, plainCopy(live[name])]));
    this.frames.push({ ...this.recorder.finish(number), number, time, values });
  }

  take(): RecordedFrame[] {
    return this.frames.splice(0);
  }
}

function skipPainting(): void {
  for (const method of ['fill', 'stroke', 'fillRect', 'strokeRect', 'fillText', 'strokeText']) {
    Reflect.set(CanvasRenderingContext2D.prototype, method, () => undefined);
  }
}
