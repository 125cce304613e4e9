import type { Point } from '../../core/drawing';
import type { Selection } from '../../core/look';
import type { Rule } from '../../core/rules';
import type { Pen } from './pen';

const RULE_COLOURS = ['#5fe0b7', '#ffc857', '#ff7eb6', '#c9b3ff', '#c4e85a', '#f4f1e8'];
const NEIGHBOUR_COLOUR = '#b9c6dc';
const LONGEST_ARROW = 70;
/** A velocity's arrow reaches to where the entity would be after this many frames. */
const VELOCITY_FRAMES = 15;

export interface Arrow {
  label: Rule | 'velocity' | 'acceleration';
  vector: Point;
  size: number;
  colour: string;
}

export function arrowsOf({ velocity, acceleration, forces }: Selection): Arrow[] {
  const arrow = (label: Arrow['label'], vector: Point | undefined, colour = ''): Arrow[] =>
    vector ? [{ label, vector, colour, size: Math.hypot(vector.x, vector.y) }] : [];
  return [
    ...arrow('velocity', velocity, '#4aa8ff'),
    ...arrow('acceleration', acceleration, '#ff7a45'),
    ...forces.flatMap(({ rule, vector }, index) =>
      arrow(rule, vector, RULE_COLOURS[index % RULE_COLOURS.length]),
    ),
  ];
}

/** Draws what is known of the selected entity. Forces share one scale, so they can be compared. */
export class SelectionDrawing {
  private strongest = 0;
  private last?: Selection;

  draw(pen: Pen, selection: Selection): void {
    const { position, sight, neighbours = [] } = selection;
    const links = new Path2D();
    for (const { x, y } of neighbours) {
      links.moveTo(position.x, position.y);
      links.lineTo(x, y);
    }
    pen.ctx.globalAlpha = 0.5;
    pen.stroke(links, NEIGHBOUR_COLOUR, 0.7);
    if (sight && sight > 0) pen.rings([position], sight, NEIGHBOUR_COLOUR, 1, [3, 4]);
    pen.ctx.globalAlpha = 1;
    pen.rings([position], 13, '#ffffff', 1.5);

    const arrows = arrowsOf(selection);
    // The scale eases back after a strong push, so that a fading force is seen to fade.
    const isSameEntity = String(selection.path) === String(this.last?.path);
    const sizes = arrows.filter(({ label }) => label !== 'velocity').map(({ size }) => size);
    this.strongest = Math.max(isSameEntity ? this.strongest * 0.97 : 0, 0.01, ...sizes);
    this.last = selection;
    for (const { label, vector, colour, size } of arrows) {
      const scale =
        label === 'velocity'
          ? Math.min(VELOCITY_FRAMES, (2 * LONGEST_ARROW) / size)
          : LONGEST_ARROW / this.strongest;
      const isRule = label !== 'velocity' && label !== 'acceleration';
      pen.arrow(position, vector, scale, colour, isRule ? 1.5 : 3);
    }
  }
}
