import { FILM_FRAMES } from '../../core/film';
import type { Look, Shot, Tape } from '../../core/look';
import type { Watcher } from '../kit';
import { mainCanvas } from '../page';
import type { Run } from '../run';
import { Describer } from './describer';
import { pixelsOf } from './pixels';
import { Taper } from './taper';

/** Frames between two stills, and so the most tapes that are played to show one frame. */
const STILL_EVERY = 20;
const STILL_PIXELS = 400 * 400;
/** The film cannot hold 30 seconds of tapes with more numbers than this, so they get stills too. */
const LIGHT_TAPE = 6000;

/** Keeps a shot of each frame: a tape where it can, and now and then a still where it must. */
export class Camera implements Watcher {
  /** The last frame's tape, if it has one. */
  tape?: Tape;
  private readonly describer = new Describer();
  private readonly taper = new Taper(this.describer);
  private shots: Shot[] = [];
  private hasBegun = false;
  private isTaping = false;
  /** The last frame that can be shown without any other. */
  private lastWhole = -Infinity;
  private retry = { frame: 0, wait: 1 };
  private earlyStill?: ImageData;

  constructor(private readonly from: number) {}

  /** A WebGL canvas is wiped once it has been painted, which is before its frame ends. */
  ticked({ frame, page }: Run): void {
    const isDue = frame + 1 >= this.from && frame + 1 - this.lastWhole >= STILL_EVERY;
    if (isDue && !page.context) this.earlyStill = pixelsOf(mainCanvas(), STILL_PIXELS);
  }

  frameEnded({ frame, page }: Run): void {
    if (frame < this.from) return;
    const canvas = mainCanvas();
    const tape = this.taper.end();
    this.tape = tape;
    if (tape?.covers && tape.numbers.length <= LIGHT_TAPE) this.lastWhole = frame;
    if (tape) this.retry.wait = 1;
    else if (this.isTaping) this.backOff(frame);

    const { context } = page;
    const willTape = context !== undefined && frame >= this.retry.frame;
    // A tape that follows a gap needs a picture to go on from.
    const isDue = frame - this.lastWhole >= STILL_EVERY || (willTape && !tape);
    const still = isDue ? (this.earlyStill ?? pixelsOf(canvas, STILL_PIXELS)) : undefined;
    if (isDue) this.lastWhole = frame;
    if (canvas && (tape || still)) {
      this.shots.push({ frame, width: canvas.width, height: canvas.height, tape, still });
      if (this.shots.length > FILM_FRAMES) this.shots.shift();
    }
    this.earlyStill = undefined;
    this.hasBegun = true;
    this.isTaping = willTape;
    if (willTape) this.taper.begin(context);
    else this.taper.stop();
  }

  take(run: Run): Pick<Look, 'shots' | 'images'> {
    // The tools reach a page's first program after it has started.
    if (!this.hasBegun) this.frameEnded(run);
    return { shots: this.shots.splice(0), images: this.describer.takeImages() };
  }

  /** A program that cannot be taped is tried less and less often. */
  private backOff(frame: number): void {
    const { wait } = this.retry;
    this.retry = { frame: frame + wait - 1, wait: Math.min(wait * 8, 512) };
  }
}
