import type { RecordingOptions } from '../../core/commands';
import type { RecordedFrame } from '../../core/drawing';
import { plainCopy } from '../copy';
import { intercept } from '../intercept';
import type { Names } from '../names';
import { isLoadedPicture, Recorder } from './recorder';
import { watchSounds } from './sounds';

/** The frames of a run that is being observed. */
export class Recording {
  readonly recorder: Recorder;
  private readonly frames: RecordedFrame[] = [];
  private readonly sounds: string[] = [];

  constructor(
    private readonly options: RecordingOptions,
    private readonly names: Names,
  ) {
    this.recorder = new Recorder(options.paint, options.shapes === 'text');
    window.devicePixelRatio = options.pixelRatio;
    if (options.shapes) this.recorder.install();
    else if (!options.paint) skipPainting();
  }

  endFrame(number: number, time: number): void {
    const { values: live } = this.names;
    const watched = this.options.watch.filter((name) => name in live);
    const values = Object.fromEntries(watched.map((name) => [name, plainCopy(live[name])]));
    const sounds = this.sounds.splice(0);
    this.frames.push({ ...this.recorder.finish(number), number, time, values, sounds });
    // The extras replace `play` during set-up, so it can only be watched from here on.
    if (number === 0) watchSounds((name) => this.sounds.push(name));
  }

  take(): RecordedFrame[] {
    return this.frames.splice(0);
  }
}

function skipPainting(): void {
  for (const method of ['fill', 'stroke', 'fillRect', 'strokeRect', 'fillText', 'strokeText']) {
    Reflect.set(CanvasRenderingContext2D.prototype, method, () => undefined);
  }
  intercept(
    CanvasRenderingContext2D.prototype,
    'drawImage',
    (_, [image]) => !isLoadedPicture(image),
  );
}
