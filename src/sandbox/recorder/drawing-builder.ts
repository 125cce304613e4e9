import type { Box, Drawing, Outline, Shape } from '../../core/drawing';
import { contains } from './outline';

const MOST_SHAPES = 5000;

export type Paint = Pick<Shape, 'colour' | 'filled' | 'stroked' | 'alpha' | 'lineWidth'>;

/** What one frame has drawn so far. */
export class DrawingBuilder {
  readonly drawing: Drawing = { shapes: [], cleared: false, erased: 0, unpainted: 0, invalid: 0 };
  private readonly painted = new Map<Outline, Shape>();

  constructor(private readonly frame: number) {}

  get full(): boolean {
    return this.drawing.shapes.length >= MOST_SHAPES;
  }

  /** Filling and stroking the same outline gives one shape, with the fill's colour. */
  add(outline: Outline, paint: Paint): void {
    const earlier = this.painted.get(outline);
    if (earlier && (paint.filled ? !earlier.filled : !earlier.stroked)) {
      Object.assign(earlier, paint.filled ? paint : {}, { filled: true, stroked: true });
    } else if (!this.full) {
      const shape = { ...outline, ...paint, frame: this.frame };
      this.painted.set(outline, shape);
      this.drawing.shapes.push(shape);
    }
  }

  /** Drops the shapes that lie wholly inside `area`, or all of them. */
  erase(area?: Box): void {
    const kept = area ? this.drawing.shapes.filter((shape) => !contains(area, shape)) : [];
    this.drawing.erased += this.drawing.shapes.length - kept.length;
    this.drawing.shapes = kept;
    this.drawing.cleared ||= !area;
    this.painted.clear();
  }

  paintOver({ colour, alpha }: Paint): void {
    if (alpha === 1 && !colour.startsWith('rgba')) this.erase();
    this.drawing.cleared = true;
    this.drawing.background = colour;
  }
}
