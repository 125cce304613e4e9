import { CACHED_FRAMES } from '../../core/draw-log-format';
import type { CachedFrame, DrawLog, Look } from '../../core/look';
import { mainCanvas } from '../page';
import type { Run } from '../run';
import type { Watcher } from '../tool-host';
import { Describer } from './describer';
import { DrawLogWriter } from './draw-log-writer';
import { Surroundings } from './picture/surroundings';
import { pixelsOf } from './pixels';

/** Frames between two stills, and so the most draw logs that are played to show one frame. */
const STILL_EVERY = 20;
const STILL_PIXELS = 400 * 400;
/** The cache cannot hold 30 seconds of logs with more numbers than this, so they get stills too. */
const SHORT_LOG = 6000;

/** Captures each frame: as a draw log where it can, and now and then as a still where it must. */
export class FrameCapture implements Watcher {
  /** The last frame's draw log, if it has one. */
  drawLog?: DrawLog;
  private readonly describer = new Describer();
  private readonly logWriter = new DrawLogWriter(this.describer);
  private cachedFrames: CachedFrame[] = [];
  private hasBegun = false;
  private isLogging = false;
  /** The last frame that can be shown without any other. */
  private lastWhole = -Infinity;
  private retry = { frame: 0, wait: 1 };
  private readonly surroundings = new Surroundings();
  private lastSurroundings?: string;

  constructor(private readonly from: number) {}

  frameEnded({ frame, page }: Run): void {
    if (frame < this.from) return;
    const canvas = mainCanvas();
    const drawLog = this.logWriter.end();
    this.drawLog = drawLog;
    if (drawLog?.covers && drawLog.numbers.length <= SHORT_LOG) this.lastWhole = frame;
    if (drawLog) this.retry.wait = 1;
    else if (this.isLogging) this.backOff(frame);

    const { context } = page;
    const willLog = context !== undefined && frame >= this.retry.frame;
    const surroundings = this.surroundings.describe(canvas);
    // A draw log that follows a gap needs a picture to go on from.
    const isDue = frame - this.lastWhole >= STILL_EVERY || (willLog && !drawLog);
    const still = isDue ? pixelsOf(canvas, STILL_PIXELS) : undefined;
    if (isDue) this.lastWhole = frame;
    if (drawLog || still || surroundings !== this.lastSurroundings) {
      const { width = 0, height = 0 } = canvas ?? {};
      this.cachedFrames.push({ frame, width, height, drawLog, still, surroundings });
      if (this.cachedFrames.length > CACHED_FRAMES) this.cachedFrames.shift();
    }
    this.lastSurroundings = surroundings;
    this.hasBegun = true;
    this.isLogging = willLog;
    if (willLog) this.logWriter.begin(context);
    else this.logWriter.stop();
  }

  take(run: Run): Pick<Look, 'cachedFrames' | 'images'> {
    // The tools reach a page's first program after it has started.
    if (!this.hasBegun) this.frameEnded(run);
    return { cachedFrames: this.cachedFrames.splice(0), images: this.describer.takeImages() };
  }

  /** A program that cannot be logged is tried less and less often. */
  private backOff(frame: number): void {
    const { wait } = this.retry;
    this.retry = { frame: frame + wait - 1, wait: Math.min(wait * 8, 512) };
  }
}
