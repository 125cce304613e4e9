import type { Point } from '../../core/drawing';
import type { TracedFrame } from '../../core/look';
import { marksIn } from './tracks';

const SHORTEST_TRAIL = 4;
/** The widest space between two dots of a trail. */
const WIDEST_GAP = 20;
/** A trail of shapes that are larger than this has one of them for its head. */
const LARGEST_DOT = 3;

/** `id` is its place in its frame's drawing order. */
export interface SeenShape extends Point {
  id: number;
  radius: number;
  isFresh: boolean;
}

/** What an eye would pick out on a canvas. */
export interface Showing {
  shapes: SeenShape[];
  trails: SeenShape[][];
}

const placeOf = ({ x, y, radius }: SeenShape): string => `${x} ${y} ${radius.toFixed(1)}`;
const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function sinceLastClear(frames: TracedFrame[]): TracedFrame[] {
  const lastClear = frames.findLastIndex(({ cleared }) => cleared);
  return frames.slice(Math.max(0, lastClear));
}

/** What is left after the last of `frames`. A shape that is drawn again in its place counts once. */
function shapesAfter(frames: TracedFrame[]): SeenShape[] {
  const drawn = sinceLastClear(frames).flatMap((frame) =>
    [...marksIn(frame)].map((mark) => ({ ...mark, isFresh: frame === frames.at(-1) })),
  );
  const distinct = new Map(drawn.map((shape) => [`${shape.id} ${placeOf(shape)}`, shape]));
  // A smear's shapes have one id, and so come together.
  return [...distinct.values()].sort((a, b) => a.id - b.id);
}

/** Runs of shapes of about one size, each close to the one before. */
function chainsOf(shapes: SeenShape[]): SeenShape[][] {
  const chains: SeenShape[][] = [];
  for (const shape of shapes) {
    const last = chains.at(-1)?.at(-1);
    const follows =
      last &&
      Math.abs(shape.radius - last.radius) <= Math.max(0.5, last.radius / 8) &&
      gap(shape, last) <= WIDEST_GAP;
    if (follows) chains.at(-1)?.push(shape);
    else chains.push([shape]);
  }
  return chains;
}

/** Tells trails from other shapes. A trail's dots stay where they were put, and it grows at one end. */
export function showingAfter(frames: TracedFrame[]): Showing {
  const placesAfter = (end: number): Set<string> =>
    new Set(shapesAfter(frames.slice(0, end)).map(placeOf));
  const [justBefore, atFirst] = [placesAfter(-1), placesAfter(1)];
  const isTrail = (chain: SeenShape[]): boolean => {
    const places = chain.map(placeOf);
    const stays = places.filter((place) => justBefore.has(place)).length > chain.length / 2;
    const hasGrown = places.some((place) => !atFirst.has(place));
    const hasCaughtUp = new Set(places).size === 1;
    return chain.length >= SHORTEST_TRAIL && stays && (hasGrown || hasCaughtUp);
  };

  const showing: Showing = { shapes: [], trails: [] };
  for (const chain of chainsOf(shapesAfter(frames))) {
    if (!isTrail(chain)) {
      showing.shapes.push(...chain);
      continue;
    }
    showing.trails.push(chain);
    const head = chain.find((shape) => !justBefore.has(placeOf(shape))) ?? chain.at(-1);
    if (head && head.radius > LARGEST_DOT) showing.shapes.push(head);
  }
  return showing;
}
