import { type Described, GRADIENTS, PATH_CALLS } from '../../core/draw-log-format';
import { intercept } from '../intercept';
import { pixelsOf } from './pixels';

/** Thrown for an argument that a tape cannot hold. */
class Undescribable extends Error {}

/** Turns the objects that drawing calls take into JSON. It knows only those made after it. */
export class Describer {
  private readonly known = new WeakMap<object, Described>();
  private readonly sentImages = new Set<string>();
  private images: Record<string, ImageData> = {};

  constructor() {
    this.watchGradients();
    this.watchPaths();
  }

  describe(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.describe(item));
    if (value instanceof DOMMatrix) return value.toJSON();
    if (value instanceof HTMLImageElement) return this.describeImage(value);
    const described = this.known.get(value);
    if (!described) throw new Undescribable();
    // The program may add to it after this call.
    if ('path' in described) return { path: [...described.path] };
    return 'stops' in described ? { ...described, stops: [...described.stops] } : described;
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
    const { known } = this;
    const { prototype } = CanvasRenderingContext2D;
    for (const gradient of GRADIENTS) {
      const create = Reflect.get(prototype, gradient);
      Reflect.set(prototype, gradient, function (this: unknown, ...args: number[]): unknown {
        const made = create.apply(this, args);
        known.set(made, { gradient, args: args.map(Number), stops: [] });
        return made;
      });
    }
    intercept(CanvasGradient.prototype, 'addColorStop', (target, [at, colour]) => {
      const described = known.get(target);
      if (described && 'stops' in described) described.stops.push([Number(at), String(colour)]);
    });
  }

  private watchPaths(): void {
    const { known } = this;
    window.Path2D = new Proxy(Path2D, {
      construct(Real, args, subclass) {
        const made = Reflect.construct(Real, args, subclass);
        if (args.length === 0) known.set(made, { path: [] });
        return made;
      },
    });
    for (const method of PATH_CALLS) {
      intercept(Path2D.prototype, method, (target, args) => {
        const described = known.get(target);
        if (described && 'path' in described) described.path.push([method, args]);
      });
    }
    intercept(Path2D.prototype, 'addPath', (target) => void known.delete(target));
  }
}
