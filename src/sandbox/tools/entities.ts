import type { Point } from '../../core/drawing';
import type { Path } from '../../core/tools';
import { isObject, type Names } from '../names';

const MOST_THINGS = 2000;
const MOST_VISITS = 8000;
const DEEPEST = 4;
/** Vectors with these names are parts of something, or arrows. They are not things. */
const NOT_A_THING =
  /^(pos|position|loc|location|vel|velocity|acc|accel|acceleration|force|dir|direction)$/;

/** Where a value was found. */
export interface Spot {
  value: Record<string, unknown>;
  key: string | number;
  parent?: Spot;
  file?: string;
  depth: number;
}

/** Anything with `x` and `y`, `pos` or `position`. */
export interface Entity extends Point {
  /** The same from frame to frame. A top-level name counts as one thing, whatever it is given. */
  identity: unknown;
  spot: Spot;
}

export function pointOf(value: unknown): Point | undefined {
  return isObject(value) ? finitePoint(value.x, value.y) : undefined;
}

function finitePoint(x: unknown, y: unknown): Point | undefined {
  return Number.isFinite(x) && Number.isFinite(y) ? ({ x, y } as Point) : undefined;
}

export function positionOf(value: Record<string, unknown>): Point | undefined {
  return pointOf(value.position ?? value.pos ?? value.location) ?? pointOf(value);
}

export function velocityOf(value: Record<string, unknown>): Point | undefined {
  return pointOf(value.velocity ?? value.vel) ?? finitePoint(value.vx, value.vy);
}

/** Whether a value is the program's own data, and not part of the browser or of p5. */
export function isData(value: unknown): value is Record<string, unknown> {
  return (
    isObject(value) &&
    !(value instanceof EventTarget || ArrayBuffer.isView(value)) &&
    !('_pInst' in value || '_renderer' in value || value instanceof CanvasRenderingContext2D)
  );
}

/** Up to `most` keys and values, without calling any getter. */
export function entriesOf(value: object, most: number): [string | number, unknown][] {
  const list = value instanceof Set || value instanceof Map ? [...value.values()] : value;
  if (Array.isArray(list) || ArrayBuffer.isView(list)) {
    const items = list as unknown[];
    const length = Math.max(0, Math.min(items.length ?? 0, most));
    return Array.from({ length }, (_, index) => [index, items[index]]);
  }
  return Object.keys(list)
    .slice(0, most)
    .map((key) => [key, Object.getOwnPropertyDescriptor(list, key)?.value]);
}

/** Beside things that have a velocity, such a list is a trail or a road, and slow to search. */
function isListOfPoints(list: object): boolean {
  const [first] = Array.isArray(list) ? list : [];
  return (
    pointOf(first) !== undefined &&
    Object.keys(first).every((key) => /^([xyz]|_.*|isPInst)$/.test(key))
  );
}

/** The things that can be reached from a program's top-level names, the shallowest first. */
export function findEntities(names: Names): Entity[] {
  const entities: Entity[] = [];
  const queue: Spot[] = [];
  const seen = new Set<unknown>();
  const visit = (value: unknown, key: string | number, parent?: Spot, file?: string): void => {
    if (!isData(value) || seen.has(value)) return;
    if (typeof key === 'string' && NOT_A_THING.test(key)) return;
    seen.add(value);
    const spot = { value, key, parent, file, depth: (parent?.depth ?? 0) + 1 };
    const at = positionOf(value);
    if (at) entities.push({ x: at.x, y: at.y, identity: parent ? value : key, spot });
    else if (spot.depth < DEEPEST) queue.push(spot);
  };
  try {
    const topLevel: Record<string, unknown> = {};
    for (const { file, name, value } of names.all()) {
      topLevel[name] = value;
      visit(value, name, undefined, file);
    }
    const at = positionOf(topLevel);
    if (at) entities.unshift({ ...at, identity: '', spot: { value: topLevel, key: '', depth: 0 } });
    for (const spot of queue) {
      if (isListOfPoints(spot.value) && entities.some((entity) => velocityOf(entity.spot.value)))
        continue;
      const room = Math.min(MOST_VISITS - seen.size, MOST_THINGS - entities.length);
      if (room <= 0) break;
      for (const [key, item] of entriesOf(spot.value, room)) visit(item, key, spot);
    }
  } catch {
    // One of the program's getters threw. That is no fault until the program itself calls it.
  }
  return entities;
}

export function pathOf({ key, parent, file, depth }: Spot): Path {
  if (depth === 0) return [];
  return [...(parent ? pathOf(parent) : [file ?? '']), String(key)];
}
