import type { Point } from '../../../core/drawing';

export type Mover = (Point & { vx: number; vy: number }) | { position: Point; velocity: Point };

export interface FlockMeasures {
  polarisation: number;
  spread: number;
  nearest: number;
  speed: number;
  centre: Point;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** False for NaN and for anything missing, so that a broken program is never "near". */
export function near(a: number | Point, b: number | Point, tolerance = 0.01): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= tolerance;
  return Boolean(a && b) && distance(a as Point, b as Point) <= tolerance;
}

export function nearest<Thing extends Point>(
  things: Thing[],
  point: Point,
  within = Infinity,
): Thing | undefined {
  let [best, least]: [Thing | undefined, number] = [undefined, within];
  for (const thing of things) {
    const gap = distance(thing, point);
    if (best ? gap < least : gap <= least) [best, least] = [thing, gap];
  }
  return best;
}

export function turn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

function meanPoint(points: Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

export function flock(entities: Mover[]): FlockMeasures {
  const positions = entities.map((entity) => ('position' in entity ? entity.position : entity));
  const velocities = entities.map((entity) =>
    'velocity' in entity ? entity.velocity : { x: entity.vx, y: entity.vy },
  );
  const length = ({ x, y }: Point): number => Math.hypot(x, y);
  const headings = velocities.map((v) => ({
    x: v.x / (length(v) || 1),
    y: v.y / (length(v) || 1),
  }));
  const centre = meanPoint(positions);
  const nearestTo = (point: Point): number =>
    positions.reduce(
      (least, other) => (other === point ? least : Math.min(least, distance(point, other))),
      Infinity,
    );
  return {
    polarisation: length(meanPoint(headings)),
    spread: mean(positions.map((position) => distance(position, centre))),
    nearest: mean(positions.map(nearestTo)),
    speed: mean(velocities.map(length)),
    centre,
  };
}
