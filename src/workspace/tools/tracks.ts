import type { Point } from '../../core/drawing';
import type { TracedFrame } from '../../core/look';

const MOST_TRACKS = 250;
const LEAST_MOVEMENT = 0.5;

export type Track = (Point & { frame: number })[];

export function* marksIn({
  marks,
}: TracedFrame): Generator<Point & { id: number; radius: number }> {
  for (let at = 0; at + 3 < marks.length; at += 4) {
    const [id, x, y, radius] = [marks[at], marks[at + 1], marks[at + 2], marks[at + 3]];
    yield { id: id ?? 0, x: x ?? 0, y: y ?? 0, radius: radius ?? 0 };
  }
}

/** The path of each entity that moves. */
export function tracksIn(tracedFrames: TracedFrame[]): Track[] {
  const all = new Map<number, Track>();
  for (const tracedFrame of tracedFrames) {
    for (const { id, x, y } of marksIn(tracedFrame)) {
      const point = { x, y, frame: tracedFrame.frame };
      if (!all.get(id)?.push(point)) all.set(id, [point]);
    }
  }
  const moves = ([first, ...rest]: Track): boolean =>
    rest.some(
      ({ x, y }) => first && Math.abs(x - first.x) + Math.abs(y - first.y) > LEAST_MOVEMENT,
    );
  return [...all.values()].filter(moves).slice(0, MOST_TRACKS);
}
