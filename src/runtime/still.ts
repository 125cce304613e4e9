// A small picture of a program, from a hidden run.
import type { Sandbox } from './sandbox';

const FRAMES = 90;
const FRAMES_AT_A_TIME = 10;
/** A slow program is pictured at an earlier frame. */
const ENOUGH_MS = 1000;

/** Plays on to where most programs have something to show. */
export async function playAMoment(run: Sandbox): Promise<void> {
  const until = performance.now() + ENOUGH_MS;
  for (let frame = 0; frame < FRAMES && performance.now() < until; frame += FRAMES_AT_A_TIME) {
    await run.call('advance', FRAMES_AT_A_TIME);
  }
}

/** A JPEG whose longer side is `side`, or nothing for a picture that is all white. */
export async function smallPicture(run: Sandbox, side: number): Promise<string | undefined> {
  const picture = await run.call('picture', 2 * side);
  // The sandbox runs other people's code, and could answer with any address.
  if (!picture.startsWith('data:image/png;')) return undefined;
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  if (context.getImageData(0, 0, width, height).data.every((byte) => byte === 255))
    return undefined;
  return canvas.toDataURL('image/jpeg', 0.85);
}
