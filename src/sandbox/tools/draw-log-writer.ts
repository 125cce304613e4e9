import { IN_EXTRAS, LOGGED_CALLS, LOGGED_PROPERTIES, OPERATIONS } from '../../core/draw-log-format';
import type { DrawLog } from '../../core/look';
import { interceptSetter } from '../intercept';
import type { Describer } from './describer';
import { newLayer, setLayer } from './layer';

type Context = CanvasRenderingContext2D;

/** A frame that needs more than these is left to stills, and runs at full speed. */
const MOST_CALLS = 20_000;
const MOST_NUMBERS = 40_000;
const MOST_EXTRAS = 2000;

const PLAIN = CanvasRenderingContext2D.prototype;
const codeOf = (operation: string): number => OPERATIONS.indexOf(operation) * 16;

/** Writes down one context's drawing calls, a frame at a time. This is on the hot path. */
export class DrawLogWriter {
  private ctx?: Context;
  private layer?: object;
  private readonly codes = new Uint16Array(MOST_CALLS);
  private readonly numbers = new Float32Array(MOST_NUMBERS);
  private calls = 0;
  private used = 0;
  private extras: unknown[][] = [];
  private readonly words = new Map<string, number>();
  private covers = false;
  private clips = false;
  private saves = 0;
  private hasBegunPath = false;

  constructor(private readonly describer: Describer) {
    for (const side of ['width', 'height']) {
      interceptSetter(HTMLCanvasElement.prototype, side, (canvas, length: number) => {
        if (canvas === this.ctx?.canvas) this.writeReset();
        return length;
      });
    }
  }

  /** Starts a frame's log with the state that `ctx` is in. */
  begin(ctx: Context): void {
    this.layer ??= this.makeLayer();
    if (ctx !== this.ctx) this.stop();
    this.ctx = ctx;
    setLayer(ctx, this.layer);
    this.calls = this.used = this.saves = 0;
    this.extras = [];
    this.words.clear();
    this.covers = this.clips = this.hasBegunPath = false;
    const { a, b, c, d, e, f } = ctx.getTransform();
    this.write(codeOf('setTransform'), [a, b, c, d, e, f]);
    this.write(codeOf('setLineDash'), [ctx.getLineDash()]);
    for (const name of LOGGED_PROPERTIES) this.writeValue(codeOf(name), Reflect.get(ctx, name));
    if ((ctx.filter ?? 'none') !== 'none') this.stop();
  }

  /** The frame's log, unless it did something that a log cannot hold. */
  end(): DrawLog | undefined {
    if (!this.ctx) return undefined;
    return {
      codes: this.codes.slice(0, this.calls),
      numbers: this.numbers.slice(0, this.used),
      extras: JSON.stringify(this.extras),
      covers: this.covers,
    };
  }

  stop(): void {
    setLayer(this.ctx);
    this.ctx = undefined;
  }

  private write(code: number, args: unknown[]): void {
    const { numbers, used } = this;
    const count = args.length;
    for (let index = 0; index < count; index++) {
      const value = args[index];
      if (typeof value === 'number' && index < IN_EXTRAS - 1) numbers[used + index] = value;
      else if (typeof value === 'boolean') numbers[used + index] = Number(value);
      else {
        this.writeOne(code + IN_EXTRAS, this.addExtra(args));
        return;
      }
    }
    this.moveOn(code + count, count);
  }

  private writeValue(code: number, value: unknown): void {
    if (typeof value === 'number') this.writeOne(code + 1, value);
    else if (typeof value === 'string') {
      let index = this.words.get(value);
      if (index === undefined) {
        index = this.addExtra([value]);
        this.words.set(value, index);
      }
      this.writeOne(code + IN_EXTRAS, index);
    } else this.write(code, [value]);
  }

  private writeOne(code: number, value: number): void {
    this.numbers[this.used] = value;
    this.moveOn(code, 1);
  }

  private moveOn(code: number, count: number): void {
    this.codes[this.calls++] = code;
    this.used += count;
    if (this.calls >= MOST_CALLS || this.used >= MOST_NUMBERS) this.stop();
  }

  private addExtra(args: unknown[]): number {
    try {
      const given = args.at(-1) === undefined ? args.slice(0, -1) : args;
      if (this.extras.push(given.map((arg) => this.describer.describe(arg))) > MOST_EXTRAS) {
        this.stop();
      }
    } catch {
      this.stop();
    }
    return this.extras.length - 1;
  }

  private writeReset(): void {
    this.write(codeOf('reset'), []);
    this.covers = this.hasBegunPath = true;
  }

  /** What some calls mean for the log, besides being in it. */
  private notices(): Record<string, (ctx: Context, args: unknown[]) => void> {
    // A path or a saved state from an earlier frame is not in this frame's log.
    const needsPath = (_: Context, [path]: unknown[]): void => {
      if (!this.hasBegunPath && typeof path !== 'object') this.stop();
    };
    return {
      beginPath: () => {
        this.hasBegunPath = true;
      },
      clip: () => {
        this.clips = true;
      },
      save: () => {
        this.saves++;
      },
      restore: () => {
        if (--this.saves < 0) this.stop();
      },
      reset: () => this.writeReset(),
      fill: needsPath,
      stroke: needsPath,
      clearRect: (ctx, args) => {
        this.covers ||= !this.clips && fillsCanvas(ctx, args);
      },
      fillRect: (ctx, args) => {
        this.covers ||= !this.clips && fillsCanvas(ctx, args) && paintsOpaque(ctx);
      },
    };
  }

  private makeLayer(): object {
    const layer = newLayer();
    const logWriter = this;
    const notices = this.notices();
    for (const method of LOGGED_CALLS) {
      const [plain, code, notice] = [Reflect.get(PLAIN, method), codeOf(method), notices[method]];
      layer[method] = function (this: Context, ...args: unknown[]): void {
        plain.apply(this, args);
        if (this !== logWriter.ctx) return;
        logWriter.write(code, args);
        notice?.(this, args);
      };
    }
    layer.putImageData = function (this: Context, ...args: unknown[]): void {
      logWriter.stop();
      Reflect.apply(PLAIN.putImageData, this, args);
    };
    for (const name of [...LOGGED_PROPERTIES, 'filter']) {
      const { get, set } = Object.getOwnPropertyDescriptor(PLAIN, name) ?? {};
      const code = codeOf(name);
      if (!set) continue;
      Object.defineProperty(layer, name, {
        get,
        set(this: Context, value: unknown): void {
          set.call(this, value);
          if (code >= 0) logWriter.writeValue(code, value);
          else if (value !== 'none') logWriter.stop();
        },
      });
    }
    return layer;
  }
}

function fillsCanvas(ctx: Context, args: unknown[]): boolean {
  const [x, y, width, height] = args as [number, number, number, number];
  // Most rectangles are small, and must not pay for a look at the transform.
  if (!(width * height >= 2500)) return false;
  const { a, b, c, d, e, f } = ctx.getTransform();
  const startsOutside = a * x + e <= 0 && d * y + f <= 0;
  const right = a * (x + width) + e + 0.5;
  const bottom = d * (y + height) + f + 0.5;
  return !b && !c && startsOutside && right >= ctx.canvas.width && bottom >= ctx.canvas.height;
}

function paintsOpaque({ fillStyle, globalAlpha, globalCompositeOperation }: Context): boolean {
  const isSolid = typeof fillStyle === 'string' && fillStyle.startsWith('#');
  return isSolid && globalAlpha === 1 && globalCompositeOperation === 'source-over';
}
