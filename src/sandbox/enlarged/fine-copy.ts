type Context = CanvasRenderingContext2D;
type Method = (...args: unknown[]) => unknown;

/** The copy may have this many dots, which a school laptop can still paint in time. */
const MOST_DOTS = 2048 * 2048;
/** A canvas that is enlarged by less than this looks sharp as it is. */
const SLIGHTEST_ENLARGEMENT = 1.1;

const { prototype } = CanvasRenderingContext2D;
/** The browser's own methods and setters, before any is wrapped. */
export const NATIVE = Object.getOwnPropertyDescriptors(prototype) as PropertyDescriptorMap;
const { getContext } = HTMLCanvasElement.prototype;

const callNative = (context: Context, name: string, args: unknown[]): unknown =>
  Reflect.apply(NATIVE[name]?.value as Method, context, args);

/**
 * How many dots across a copy needs for each of the canvas's own, to fill the screen either way up.
 * It is a whole number, so that tiles which meet on the canvas meet in the copy.
 */
export function finenessFor({ width, height }: HTMLCanvasElement): number {
  const fit = (across: number, down: number): number => Math.min(across / width, down / height);
  const enlargement =
    Math.max(fit(screen.width, screen.height), fit(screen.height, screen.width)) * devicePixelRatio;
  if (!(width * height > 0 && enlargement > SLIGHTEST_ENLARGEMENT)) return 1;
  return Math.min(Math.ceil(enlargement), Math.floor(Math.sqrt(MOST_DOTS / (width * height))));
}

/** A canvas with more dots than a program's own, on which the same drawing is done. */
export class FineCopy {
  readonly canvas = document.createElement('canvas');
  private readonly context: Context;
  private fineness = 1;

  constructor(readonly original: Context) {
    const settings = ['2d', { ...original.getContextAttributes(), willReadFrequently: false }];
    this.context = Reflect.apply(getContext, this.canvas, settings);
  }

  /** False if the original has been resized in a way that was not noticed. */
  get isCurrent(): boolean {
    const { width, height } = this.original.canvas;
    return (
      this.canvas.width === width * this.fineness && this.canvas.height === height * this.fineness
    );
  }

  /** Starts empty, as the original does when it is given a size. */
  reset(fineness: number): void {
    this.fineness = fineness;
    this.canvas.width = this.original.canvas.width * fineness;
    this.canvas.height = this.original.canvas.height * fineness;
    this.followTransform();
  }

  /** Repeats a call that the original has had. */
  call(name: string, args: unknown[]): void {
    callNative(this.context, name, args);
    if (name === 'setTransform' || name === 'resetTransform' || name === 'reset') {
      this.followTransform();
    }
  }

  /** Repeats an assignment that the original has had. */
  set(name: string, value: unknown): void {
    const set = NATIVE[name]?.set as Method;
    Reflect.apply(set, this.context, [this.valueFor(name, value)]);
  }

  /** Shadows and filters are measured in dots, whatever the transform. A font may be in `em`. */
  private valueFor(name: string, value: unknown): unknown {
    const { original, fineness } = this;
    switch (name) {
      case 'shadowBlur':
      case 'shadowOffsetX':
      case 'shadowOffsetY':
        return original[name] * fineness;
      case 'filter':
        return original.filter.replace(/[\d.]+(?=px)/g, (length) => `${Number(length) * fineness}`);
      case 'font':
        return original.font;
      default:
        return value;
    }
  }

  private followTransform(): void {
    const { a, b, c, d, e, f } = this.original.getTransform();
    const scaled = [a, b, c, d, e, f].map((part) => part * this.fineness);
    callNative(this.context, 'setTransform', scaled);
  }
}
