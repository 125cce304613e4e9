import type { Point } from '../../core/drawing';
import type { FLOCK_PLOTS } from '../../core/tools';
import { type Entity, type ValueLocation, velocityOf } from './entities';

/** How many of a flock are asked for their nearest neighbour. */
const PROBES = 50;
/** From rest, a step longer than this is a jump. */
const JUMP_FROM_REST = 60;
/** Under way, a step is a jump if it is longer than this, and this many times the step before. */
const JUMP_UNDER_WAY = { length: 15, times: 8 };

export interface Mover extends Entity {
  /** How far its position has changed since the frame before, jumps included. */
  step?: Point;
  velocity?: Point;
  acceleration?: Point;
}

export const length = ({ x, y }: Point): number => Math.hypot(x, y);

export function difference(a?: Point, b?: Point): Point | undefined {
  return a && b && { x: a.x - b.x, y: a.y - b.y };
}

/** Whether a step is a wrap round an edge or a fresh start, and so says nothing of speed. */
function isJump(step: Point, last: Point = { x: 0, y: 0 }): boolean {
  const [size, lastSize] = [length(step), length(last)];
  if (Math.hypot(step.x - last.x, step.y - last.y) < size / 2) return false;
  const isSudden = lastSize > 0 && size > lastSize * JUMP_UNDER_WAY.times;
  return size > (isSudden ? JUMP_UNDER_WAY.length : JUMP_FROM_REST);
}

/** Through a jump, a thing is taken to have gone on as it was going. */
function measuredVelocity(step?: Point, last?: Point): Point | undefined {
  if (!step || !isJump(step, last)) return step;
  return last && !isJump(last) ? last : undefined;
}

/** Acceleration is measured, since most programs have set theirs back to 0 by the frame's end. */
export function withMotion(entities: Entity[], frameBefore: Mover[]): Mover[] {
  const earlier = new Map(frameBefore.map((mover) => [mover.identity, mover]));
  return entities.map((entity) => {
    const before = earlier.get(entity.identity);
    const step = difference(entity, before);
    const velocity = velocityOf(entity.foundAt.value) ?? measuredVelocity(step, before?.step);
    return { ...entity, step, velocity, acceleration: difference(velocity, before?.velocity) };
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
