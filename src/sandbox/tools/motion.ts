import type { Point } from '../../core/drawing';
import type { FLOCK_PLOTS } from '../../core/tools';
import { type Entity, type ValueLocation, velocityOf } from './entities';

/** How many of a flock are asked for their nearest neighbour. */
const PROBES = 50;

export interface Mover extends Entity {
  velocity?: Point;
  acceleration?: Point;
}

export const length = ({ x, y }: Point): number => Math.hypot(x, y);

export function difference(a?: Point, b?: Point): Point | undefined {
  return a && b && { x: a.x - b.x, y: a.y - b.y };
}

/** Acceleration is measured, since most programs have set theirs back to 0 by the frame's end. */
export function withMotion(entities: Entity[], frameBefore: Mover[]): Mover[] {
  const earlier = new Map(frameBefore.map((mover) => [mover.identity, mover]));
  return entities.map((entity) => {
    const before = earlier.get(entity.identity);
    const velocity = velocityOf(entity.foundAt.value) ?? difference(entity, before);
    return { ...entity, velocity, acceleration: difference(velocity, before?.velocity) };
  });
}

export function isMoving({ velocity, foundAt }: Mover): boolean {
  return (velocity && length(velocity) > 0) || velocityOf(foundAt.value) !== undefined;
}

function listOf({ parent }: ValueLocation): unknown {
  return parent && (Symbol.iterator in parent.value ? parent.value : listOf(parent));
}

/** Measures the longest list of entities that move, if it has three or more. */
export function measureFlock(
  movers: Mover[],
): Record<(typeof FLOCK_PLOTS)[number], number> | undefined {
  const lists = new Map<unknown, Mover[]>();
  for (const mover of movers.filter(isMoving)) {
    const list = listOf(mover.foundAt);
    if (list && !lists.get(list)?.push(mover)) lists.set(list, [mover]);
  }
  const [flock = []] = [...lists.values()].sort((a, b) => b.length - a.length);
  if (flock.length < 3) return undefined;

  const total = { speed: 0, x: 0, y: 0 };
  for (const { velocity = { x: 0, y: 0 } } of flock) {
    const speed = length(velocity);
    total.speed += speed;
    total.x += velocity.x / (speed || 1);
    total.y += velocity.y / (speed || 1);
  }
  const probes = flock.slice(0, PROBES);
  const gaps = probes.reduce((sum, probe) => sum + nearestGap(probe, flock), 0);
  return {
    speed: total.speed / flock.length,
    spacing: gaps / probes.length,
    alignment: length(total) / flock.length,
  };
}

function nearestGap(probe: Point, flock: Point[]): number {
  let least = Infinity;
  for (const other of flock) {
    const squared = (other.x - probe.x) ** 2 + (other.y - probe.y) ** 2;
    if (other !== probe && squared < least) least = squared;
  }
  return Math.sqrt(least);
}
