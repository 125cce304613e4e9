import type { Subject } from '../../../core/verdict';
import { hiddenRuns } from '../../../runtime/site-hidden-runs';
import { REVIEW_SEED } from './seed';

/** A moment of a program: its canvas or, if that is empty, what it printed. */
export interface Still {
  picture?: string;
  lines: string[];
}

const FRAMES = 90;
const FRAMES_AT_A_TIME = 10;
/** A slow program is pictured at an earlier frame. */
const ENOUGH_MS = 1000;
const TOO_LONG_MS = 8000;
const SIDE = 280;
const MOST_LINES = 5;
const LONGEST_LINE = 80;

/** A program that cannot be pictured gives an empty still. */
export function takeStill(subject: Subject): Promise<Still> {
  const options = { ...subject, seed: REVIEW_SEED };
  const still = hiddenRuns.play(options, AbortSignal.timeout(TOO_LONG_MS), async (run) => {
    const until = performance.now() + ENOUGH_MS;
    for (let frame = 0; frame < FRAMES && performance.now() < until; frame += FRAMES_AT_A_TIME) {
      await run.call('advance', FRAMES_AT_A_TIME);
    }
    const { alerts, lines } = await run.report();
    const printed = [...alerts, ...lines.flatMap((line) => ('text' in line ? line.text : []))];
    return {
      picture: await shrink(await run.call('picture', 2 * SIDE)),
      lines: printed.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE)),
    };
  });
  return still.catch(() => ({ lines: [] }));
}

/** A small JPEG, or nothing for a picture that is all white. */
async function shrink(picture: string): Promise<string | undefined> {
  // The sandbox runs a pupil's code, and could answer with any address.
  if (!picture.startsWith('data:image/png;')) return undefined;
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const scale = SIDE / Math.max(image.width, image.height);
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
