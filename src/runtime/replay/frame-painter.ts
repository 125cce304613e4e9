import { type Described, GRADIENTS, LOGGED_CALLS, PATH_CALLS } from '../../core/draw-log-format';
import { LARGEST_SIDE } from '../../core/largest-side';
import type { CachedFrame, DrawLog } from '../../core/look';
import { readDrawLog } from '../../core/read-draw-log';
import type { FrameCache } from './frame-cache';

const METHODS = new Set(LOGGED_CALLS);

const call = (target: object, method: string, args: unknown[]): unknown =>
  Reflect.apply(Reflect.get(target, method), target, args);

function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const { width, height } = pixels;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return canvas;
}

/** Draws frames from a cache, on a canvas of the page's own. */
export class FramePainter {
  readonly canvas = document.createElement('canvas');
  private readonly ctx = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly images = new WeakMap<ImageData, HTMLCanvasElement>();
  private lastShown?: CachedFrame;

  constructor(private readonly frameCache: FrameCache) {}

  /** False if the cache has nothing for this frame. */
  show(frame: number): boolean {
    const cachedFrames = this.frameCache.framesFor(frame);
    const [base] = cachedFrames;
    if (!base) return false;
    const alreadyShown = this.lastShown ? cachedFrames.indexOf(this.lastShown) : -1;
    if (alreadyShown < 0) {
      this.wipe(base);
      if (base.drawLog?.covers) this.play(base.drawLog);
      else if (base.still) {
        this.ctx.drawImage(canvasOf(base.still), 0, 0, this.canvas.width, this.canvas.height);
      }
    }
    for (const { drawLog } of cachedFrames.slice(Math.max(alreadyShown, 0) + 1))
      if (drawLog) this.play(drawLog);
    this.lastShown = cachedFrames.at(-1);
    return true;
  }

  showPixels(pixels: ImageData): void {
    this.wipe(pixels);
    this.ctx.putImageData(pixels, 0, 0);
    this.lastShown = undefined;
  }

  private wipe({ width, height }: { width: number; height: number }): void {
    this.canvas.width = Math.min(width, LARGEST_SIDE);
    if (this.canvas.height !== height) this.canvas.height = Math.min(height, LARGEST_SIDE);
  }

  private play(drawLog: DrawLog): void {
    const { ctx } = this;
    let depth = 1;
    ctx.save();
    try {
      readDrawLog(drawLog, (operation, described) => {
        const args = described.map(this.revive);
        if (operation === 'save') depth++;
        else if (operation === 'restore') depth--;
        if (METHODS.has(operation)) call(ctx, operation, args);
        else Reflect.set(ctx, operation, args[0]);
      });
    } catch {
      // A draw log comes from someone else's program. What it has drawn so far will do.
    }
    for (; depth > 0; depth--) ctx.restore();
  }

  private readonly revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const described = value as Described;
    if ('gradient' in described && GRADIENTS.includes(described.gradient)) {
      const gradient = call(this.ctx, described.gradient, described.args) as CanvasGradient;
      for (const [at, colour] of described.stops) gradient.addColorStop(at, colour);
      return gradient;
    }
    if ('path' in described) {
      const path = new Path2D();
      for (const [method, args] of described.path) {
        if (PATH_CALLS.includes(method)) call(path, method, args);
      }
      return path;
    }
    const pixels = 'image' in described && this.frameCache.images.get(described.image);
    if (!pixels) return value;
    if (!this.images.has(pixels)) this.images.set(pixels, canvasOf(pixels));
    return this.images.get(pixels);
  };
}
