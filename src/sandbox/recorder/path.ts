import type { Outline, Point } from '../../core/drawing';
import { type Matrix, project } from '../../core/matrix';
import { corners, outlineOf } from './outline';

const NEARLY_A_TURN = 6.2;
const ARC_SAMPLES = 8;

interface OpenPart {
  points: Point[];
  curved: boolean;
  matrix: Matrix;
}

/** A path being built, as the separate shapes that a person would see in it. */
export class PathOutlines {
  private readonly finished: Outline[] = [];
  private open?: OpenPart;

  /** Outlines keep their identity from call to call, until the path is added to. */
  outlines(): Outline[] {
    const last = this.open?.points.at(-1);
    if (this.open && last && this.open.points.length > 1) {
      this.finished.push(outlineOfPart(this.open));
      this.open = { ...this.open, points: [last], curved: false };
    }
    return this.finished;
  }

  add(method: string, args: number[], matrix: Matrix): void {
    const [x = 0, y = 0, radius = 0] = args;
    if (method === 'closePath') this.outlines();
    else if (method === 'rect' || method === 'roundRect') {
      this.addWhole(outlineOf('rect', corners(matrix, args), matrix));
    } else if (method === 'arc')
      this.addEllipse([x, y, radius, radius, 0, ...args.slice(3)], matrix);
    else if (method === 'ellipse') this.addEllipse(args, matrix);
    else {
      if (method === 'moveTo') this.endPart();
      const points: Point[] = [];
      for (let index = 0; index + 1 < args.length; index += 2) {
        points.push(project(matrix, args[index] ?? 0, args[index + 1] ?? 0));
      }
      this.extend(points, points.length > 1, matrix);
    }
  }

  private endPart(): void {
    this.outlines();
    this.open = undefined;
  }

  private addWhole(outline: Outline): void {
    this.endPart();
    this.finished.push(outline);
  }

  private extend(points: Point[], curved: boolean, matrix: Matrix): void {
    this.open ??= { points: [], curved, matrix };
    this.open.points.push(...points);
    this.open.curved ||= curved;
  }

  private addEllipse(args: number[], matrix: Matrix): void {
    const [x = 0, y = 0, rx = 0, ry = 0, tilt = 0, from = 0, to = 0, backwards = 0] = args;
    const at = (angle: number): Point => {
      const [along, across] = [rx * Math.cos(angle), ry * Math.sin(angle)];
      const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
      return project(matrix, x + along * cos - across * sin, y + along * sin + across * cos);
    };
    if (Math.abs(to - from) < NEARLY_A_TURN) {
      const goesRound = backwards ? to > from : to < from;
      const sweep = to - from + (goesRound ? (backwards ? -2 : 2) * Math.PI : 0);
      const samples = Array.from({ length: ARC_SAMPLES + 1 }, (_, i) => i / ARC_SAMPLES);
      const points = samples.map((part) => at(from + sweep * part));
      this.extend(points, true, matrix);
      return;
    }
    const centre = project(matrix, x, y);
    const [major, minor] = [at(0), at(Math.PI / 2)];
    const reach = (axis: 'x' | 'y'): number =>
      Math.hypot(major[axis] - centre[axis], minor[axis] - centre[axis]);
    const [across, down] = [reach('x'), reach('y')];
    const box = {
      left: centre.x - across,
      top: centre.y - down,
      right: centre.x + across,
      bottom: centre.y + down,
    };
    this.addWhole({ ...outlineOf('circle', [], matrix, box), ...centre });
  }
}

function outlineOfPart({ points, curved, matrix }: OpenPart): Outline {
  const [first, last] = [points[0], points.at(-1)];
  const returnsToStart = points.length > 2 && first?.x === last?.x && first?.y === last?.y;
  const distinct = returnsToStart ? points.slice(0, -1) : points;
  const straightKind = distinct.length === 2 ? 'line' : 'polygon';
  return outlineOf(curved ? 'path' : straightKind, distinct, matrix);
}
