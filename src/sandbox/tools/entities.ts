import type { Point } from '../../core/drawing';
import type { Path } from '../../core/tools';
import { isObject, type Names } from '../names';

const MOST_ENTITIES = 2000;
const MOST_VISITS = 8000;
const DEEPEST = 4;
/** Vectors with these names are parts of something, or arrows. They are not entities. */
const NOT_AN_ENTITY =
  /^(pos|position|loc|location|vel|velocity|acc|accel|acceleration|force|dir|direction)$/;

/** Where a value was found. */
export interface ValueLocation {
  value: Record<string, unknown>;
  key: string | number;
  parent?: ValueLocation;
  file?: string;
  depth: number;
}

/** Anything with `x` and `y`, `pos` or `position`. */
export interface Entity extends Point {
  /** The same from frame to frame. A top-level name counts as one entity, whatever it is given. */
  identity: unknown;
  foundAt: ValueLocation;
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

/** Beside entities that have a velocity, such a list is a trail or a road, and slow to search. */
function isListOfPoints(list: object): boolean {
  const [first] = Array.isArray(list) ? list : [];
  return (
    pointOf(first) !== undefined &&
    Object.keys(first).every((key) => /^([xyz]|_.*|isPInst)$/.test(key))
  );
}

/** The entities that can be reached from a program's top-level names, the shallowest first. */
export function findEntities(names: Names): Entity[] {
  const entities: Entity[] = [];
  const queue: ValueLocation[] = [];
  const seen = new Set<unknown>();
  const visit = (
    value: unknown,
    key: string | number,
    parent?: ValueLocation,
    file?: string,
  ): void => {
    if (!isData(value) || seen.has(value)) return;
    if (typeof key === 'string' && NOT_AN_ENTITY.test(key)) return;
    seen.add(value);
    const foundAt = { value, key, parent, file, depth: (parent?.depth ?? 0) + 1 };
    const at = positionOf(value);
    if (at) entities.push({ x: at.x, y: at.y, identity: parent ? value : key, foundAt });
    else if (foundAt.depth < DEEPEST) queue.push(foundAt);
  };
  try {
    const topLevel: Record<string, unknown> = {};
    for (const { file, name, value } of names.all()) {
      topLevel[name] = value;
      visit(value, name, undefined, file);
    }
    const at = positionOf(topLevel);
    if (at)
      entities.unshift({ ...at, identity: '', foundAt: { value: topLevel, key: '', depth: 0 } });
    for (const foundAt of queue) {
      if (
        isListOfPoints(foundAt.value) &&
        entities.some((entity) => velocityOf(entity.foundAt.value))
      )
        continue;
      const room = Math.min(MOST_VISITS - seen.size, MOST_ENTITIES - entities.length);
      if (room <= 0) break;
      for (const [key, item] of entriesOf(foundAt.value, room)) visit(item, key, foundAt);
    }
  } catch {
    // One of the program's getters threw. That is no fault until the program itself calls it.
  }
  return entities;
}

export function pathOf({ key, parent, file, depth }: ValueLocation): Path {
  if (depth === 0) return [];
  return [...(parent ? pathOf(parent) : [file ?? '']), String(key)];
}
