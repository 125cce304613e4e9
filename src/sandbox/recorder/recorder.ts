import { PATH_CALLS } from '../../core/draw-log-format';
import type { Drawing, Outline } from '../../core/drawing';
import { type Matrix, project } from '../../core/matrix';
import { intercept, interceptSetter } from '../intercept';
import { densityOf, sizeOf } from '../page';
import { type PathObject, trackPathObjects } from '../path-objects';
import { DrawingBuilder, type Paint } from './drawing-builder';
import { fileNameOf } from './file-name';
import { boxOf, contains, corners, outlineOf } from './outline';
import { PathOutlines } from './path';

type Context = CanvasRenderingContext2D;

interface ContextState {
  path: PathOutlines;
  pathPainted: boolean;
  /** Forgotten whenever the transform may have changed. */
  matrix?: Matrix;
}

const TRANSFORM_METHODS = [
  ...['translate', 'rotate', 'scale', 'transform', 'setTransform', 'resetTransform'],
  ...['restore', 'reset'],
];

/** Watches the canvases in the page, and describes each frame as shapes. */
export class Recorder {
  private builder = new DrawingBuilder(0);
  private readonly states = new Map<HTMLCanvasElement, ContextState>();
  private pathObjects?: WeakMap<object, PathObject>;

  /** Without `paints`, the costly calls never reach the canvas. */
  constructor(
    private readonly paints: boolean,
    private readonly onlyText = false,
  ) {}

  install(): void {
    this.pathObjects = trackPathObjects();
    if (!this.onlyText) this.watchPaths();
    for (const method of TRANSFORM_METHODS) {
      intercept(CanvasRenderingContext2D.prototype, method, (ctx) => {
        this.stateOf(ctx).matrix = undefined;
      });
    }
    for (const side of ['width', 'height']) {
      interceptSetter(HTMLCanvasElement.prototype, side, (canvas, length: number) => {
        if (this.states.delete(canvas) && canvas.isConnected) this.builder.erase();
        return length;
      });
    }
    for (const how of ['fill', 'stroke'] as const) {
      this.onPaint(how, (ctx, [path]) => this.paintPath(ctx, path, paintOf(ctx, how)));
      this.onPaint(`${how}Rect`, (ctx, args) => this.paintRect(ctx, args, paintOf(ctx, how)));
      this.onPaint(`${how}Text`, (ctx, args) => this.paintText(ctx, args, paintOf(ctx, how)));
    }
    this.onPaint('drawImage', (ctx, args) => this.paintImage(ctx, args));
    this.onPaint('clearRect', (ctx, args) => {
      const area = this.outlineAt(ctx, 'rect', args);
      if (area) this.builder.erase(coversCanvas(ctx, area) ? undefined : area);
    });
  }

  countInvalidCall(): void {
    this.builder.drawing.invalid++;
  }

  /** Ends a frame, and starts the one after it. */
  finish(frame: number): Drawing {
    for (const state of this.states.values()) this.countIfUnpainted(state);
    const { drawing } = this.builder;
    this.builder = new DrawingBuilder(frame + 1);
    return drawing;
  }

  private watchPaths(): void {
    intercept(CanvasRenderingContext2D.prototype, 'beginPath', (ctx) => {
      const state = this.stateOf(ctx);
      this.countIfUnpainted(state);
      state.path = new PathOutlines();
    });
    intercept(CanvasRenderingContext2D.prototype, 'clip', (ctx) => {
      this.stateOf(ctx).pathPainted = true;
    });
    for (const method of PATH_CALLS) {
      intercept(CanvasRenderingContext2D.prototype, method, (ctx, args) => {
        const numbers = pathNumbers(method, args);
        if (!numbers) return;
        const state = this.stateOf(ctx);
        state.path.add(method, numbers, this.matrixOf(ctx));
        state.pathPainted &&= method === 'closePath';
      });
    }
  }

  private onPaint(method: string, record: (ctx: Context, args: unknown[]) => void): void {
    intercept(CanvasRenderingContext2D.prototype, method, (ctx, args) => {
      if (!ctx.canvas.isConnected) return true;
      record(ctx, args);
      return this.paints || (method === 'drawImage' && !isLoadedPicture(args[0]));
    });
  }

  private paintPath(ctx: Context, pathObject: unknown, paint: Paint): void {
    if (this.onlyText) return;
    const state = this.stateOf(ctx);
    let { path } = state;
    if (pathObject instanceof Path2D) {
      path = new PathOutlines();
      for (const [method, args] of this.pathObjects?.get(pathObject)?.calls ?? []) {
        const numbers = pathNumbers(method, args);
        if (numbers) path.add(method, numbers, this.matrixOf(ctx));
      }
    } else {
      // Filling a line shows nothing, so it still wants a stroke.
      state.pathPainted ||= paint.stroked || path.outlines().some(({ kind }) => kind !== 'line');
    }
    for (const outline of path.outlines()) {
      if (this.builder.full) break;
      if (paint.stroked || outline.kind !== 'line') this.builder.add(outline, paint);
    }
  }

  private paintRect(ctx: Context, args: unknown[], paint: Paint): void {
    const outline = this.outlineAt(ctx, 'rect', args);
    if (!outline) return;
    if (paint.filled && coversCanvas(ctx, outline)) this.builder.paintOver(paint);
    else if (!this.onlyText) this.builder.add(outline, paint);
  }

  private paintText(ctx: Context, [value, ...position]: unknown[], paint: Paint): void {
    const text = String(value);
    const [x = Number.NaN, y = Number.NaN] = position.map(Number);
    const ink = ctx.measureText(text);
    const outline = this.outlineAt(ctx, 'text', [
      x - ink.actualBoundingBoxLeft,
      y - ink.actualBoundingBoxAscent,
      ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
      ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
    ]);
    if (!outline) return;
    const { font } = ctx;
    const details = { text, font, fontSize: Number(/([\d.]+)px/.exec(font)?.[1]) };
    this.builder.add({ ...outline, ...details, origin: project(this.matrixOf(ctx), x, y) }, paint);
  }

  private paintImage(ctx: Context, [image, ...numbers]: unknown[]): void {
    if (this.onlyText) return;
    const picture = (image ?? {}) as Partial<HTMLImageElement>;
    const { width, height } = picture;
    const area = numbers.length === 2 ? [...numbers, width, height] : numbers.slice(-4);
    const outline = this.outlineAt(ctx, 'image', area);
    const details = { file: fileNameOf(picture) };
    if (outline) this.builder.add({ ...outline, ...details }, paintOf(ctx, 'fill'));
  }

  private outlineAt(ctx: Context, kind: Outline['kind'], area: unknown[]): Outline | undefined {
    const numbers = finiteNumbers(area);
    const matrix = this.matrixOf(ctx);
    return numbers?.length === 4 ? outlineOf(kind, corners(matrix, numbers), matrix) : undefined;
  }

  private countIfUnpainted(state: ContextState): void {
    if (!state.pathPainted && state.path.outlines().length > 0) this.builder.drawing.unpainted++;
    state.pathPainted = true;
  }

  private stateOf({ canvas }: Context): ContextState {
    const state = this.states.get(canvas) ?? { path: new PathOutlines(), pathPainted: true };
    if (canvas.isConnected) this.states.set(canvas, state);
    return state;
  }

  private matrixOf(ctx: Context): Matrix {
    const state = this.stateOf(ctx);
    if (!state.matrix) {
      const { a, b, c, d, e, f } = ctx.getTransform();
      const k = 1 / densityOf(ctx.canvas);
      state.matrix = { a: a * k, b: b * k, c: c * k, d: d * k, e: e * k, f: f * k };
    }
    return state.matrix;
  }
}

/** `drawImage` may throw for anything else, and that must happen even when nothing is painted. */
export const isLoadedPicture = (image: unknown): boolean =>
  image instanceof HTMLImageElement && image.naturalWidth > 0;

/** A canvas ignores a call unless all of its numbers are finite. */
function finiteNumbers(args: unknown[]): number[] | undefined {
  const numbers = args.map(Number);
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

/** A rounded rectangle's radii may be a list, and make no difference to its outline. */
function pathNumbers(method: string, args: unknown[]): number[] | undefined {
  return finiteNumbers(method === 'roundRect' ? args.slice(0, 4) : args);
}

function coversCanvas(ctx: Context, { points }: Outline): boolean {
  const { width, height } = sizeOf(ctx.canvas);
  return contains(boxOf(points), { left: 0, top: 0, right: width, bottom: height });
}

function paintOf(ctx: Context, how: 'fill' | 'stroke'): Paint {
  const style = how === 'fill' ? ctx.fillStyle : ctx.strokeStyle;
  return {
    colour: typeof style === 'string' ? style : 'gradient',
    filled: how === 'fill',
    stroked: how === 'stroke',
    alpha: ctx.globalAlpha,
    lineWidth: ctx.lineWidth,
  };
}
