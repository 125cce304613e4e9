import { type Described, GRADIENTS } from '../../core/draw-log-format';
import { intercept } from '../intercept';
import { trackPathObjects } from '../path-objects';
import { pixelsOf } from './pixels';

/** Thrown for an argument that a draw log cannot hold. */
class Undescribable extends Error {}

/** Turns the objects that drawing calls take into JSON. It knows only those made after it. */
export class Describer {
  private readonly gradients = new WeakMap<object, Extract<Described, { gradient: string }>>();
  private readonly paths = trackPathObjects();
  private readonly sentImages = new Set<string>();
  private images: Record<string, ImageData> = {};

  constructor() {
    this.watchGradients();
  }

  describe(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.describe(item));
    if (value instanceof DOMMatrix) return value.toJSON();
    if (value instanceof HTMLImageElement) return this.describeImage(value);
    // These are copied, as the program may add to them after this call.
    const [path, gradient] = [this.paths.get(value), this.gradients.get(value)];
    if (path?.isComplete) return { path: [...path.calls] };
    if (gradient) return { ...gradient, stops: [...gradient.stops] };
    throw new Undescribable();
  }

  takeImages(): Record<string, ImageData> {
    const { images } = this;
    this.images = {};
    return images;
  }

  private describeImage(element: HTMLImageElement): Described {
    const { src, naturalWidth, naturalHeight } = element;
    const image = `${src.length} ${src.slice(-60)}`;
    if (!this.sentImages.has(image)) {
      const pixels = pixelsOf(element);
      if (pixels?.width !== naturalWidth || pixels.height !== naturalHeight) {
        throw new Undescribable();
      }
      this.images[image] = pixels;
      this.sentImages.add(image);
    }
    return { image };
  }

  private watchGradients(): void {
    const { gradients } = this;
    const { prototype } = CanvasRenderingContext2D;
    for (const gradient of GRADIENTS) {
      const create = Reflect.get(prototype, gradient);
      Reflect.set(prototype, gradient, function (this: unknown, ...args: number[]): unknown {
        const made = create.apply(this, args);
        gradients.set(made, { gradient, args: args.map(Number), stops: [] });
        return made;
      });
    }
    intercept(CanvasGradient.prototype, 'addColorStop', (target, [at, colour]) => {
      gradients.get(target)?.stops.push([Number(at), String(colour)]);
    });
  }
}
