import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { StartOptions } from '../../../core/commands';
import { hiddenRuns } from '../../../runtime/site-hidden-runs';
import { pictureIn } from './picture';

const PICTURES_A_SECOND = 20;
const TICKS_A_PICTURE = 60 / PICTURES_A_SECOND;
const LONGEST_SIDE = 640;

export interface Clip {
  /** The run to play again, with its input. */
  options: StartOptions;
  fromFrame: number;
  seconds: number;
  signal: AbortSignal;
  /** Told a share from 0 to 1. */
  onProgress(done: number): void;
}

/** Plays a run again out of sight, so a slow machine makes the same GIF as a fast one. */
export function gifOf({
  options,
  fromFrame,
  seconds,
  signal,
  onProgress,
}: Clip): Promise<Uint8Array<ArrayBuffer>> {
  return hiddenRuns.play(options, signal, async (sandbox) => {
    await sandbox.call('advance', fromFrame);
    const gif = GIFEncoder();
    const count = seconds * PICTURES_A_SECOND;
    let ctx: CanvasRenderingContext2D | undefined;
    for (let taken = 1; taken <= count; taken++) {
      // With a patience of one tick, this is one tick whether or not it makes a frame.
      for (let tick = 0; tick < TICKS_A_PICTURE; tick++) await sandbox.call('advance', 1, 1);
      const picture = await createImageBitmap(await pictureIn(sandbox, LONGEST_SIDE));
      ctx ??= contextFor(picture);
      const { width, height } = ctx.canvas;
      ctx.drawImage(picture, 0, 0, width, height);
      picture.close();
      const { data } = ctx.getImageData(0, 0, width, height);
      const palette = quantize(data, 256);
      gif.writeFrame(applyPalette(data, palette), width, height, {
        palette,
        delay: 1000 / PICTURES_A_SECOND,
      });
      onProgress(taken / count);
    }
    gif.finish();
    return gif.bytes();
  });
}

/** A sandbox could answer with a picture of any size. */
function contextFor({ width, height }: ImageBitmap): CanvasRenderingContext2D {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
