import type { Point } from '../../core/drawing';
import type { TracedFrame } from '../../core/look';
import { type SeenShape, showingAfter, sinceLastClear } from './showing';

const HEADINGS = [
  'right',
  'downRight',
  'down',
  'downLeft',
  'left',
  'upLeft',
  'up',
  'upRight',
] as const;
const REGIONS = [
  ['topLeft', 'top', 'topRight'],
  ['left', 'middle', 'right'],
  ['bottomLeft', 'bottom', 'bottomRight'],
] as const;
/** Farther than this in one frame is a wrap round the edge, or another shape. */
const LEAP = 60;
const MOST_WORDS = 5;

/** What is on a canvas, in terms that can be put into words. */
export interface Scene {
  /** Shapes that are not the dots of a trail. */
  count: number;
  trails: number;
  /** Only for more than one shape. */
  spread?: 'close' | 'wide';
  region: (typeof REGIONS)[number][number] | 'all' | 'outside';
  motion: (typeof HEADINGS)[number] | 'still' | 'mixed';
  words: string[];
}

const length = ({ x, y }: Point): number => Math.hypot(x, y);
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const mean = <T>(items: T[], measure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0) / items.length;
const centreOf = (points: Point[]): Point => ({
  x: mean(points, ({ x }) => x),
  y: mean(points, ({ y }) => y),
});

/** `tracedFrames` are the shapes of the last few frames, up to the one to describe. */
export function sceneOf(
  tracedFrames: TracedFrame[],
  size: { width: number; height: number },
): Scene {
  const { shapes, trails } = showingAfter(tracedFrames);
  const written = sinceLastClear(tracedFrames).flatMap((tracedFrame) => tracedFrame.words);
  const rest = {
    trails: trails.length,
    motion: motionOf(showingAfter(tracedFrames.slice(0, -1)).shapes, shapes),
    words: [...new Set(written)].slice(-MOST_WORDS),
  };
  const inView = shapes.filter(
    ({ x, y, radius }) =>
      x > -radius && y > -radius && x < size.width + radius && y < size.height + radius,
  );
  if (inView.length === 0) return { count: shapes.length, region: 'outside', ...rest };

  const centre = centreOf(inView);
  const reach = mean(inView, (shape) => length(minus(shape, centre)));
  const isWide = reach > Math.min(size.width, size.height) / 5;
  const third = (share: number): 0 | 1 | 2 => (share < 1 / 3 ? 0 : share > 2 / 3 ? 2 : 1);
  return {
    count: inView.length,
    spread: inView.length === 1 ? undefined : isWide ? 'wide' : 'close',
    region: isWide ? 'all' : REGIONS[third(centre.y / size.height)][third(centre.x / size.width)],
    ...rest,
  };
}

function motionOf(before: SeenShape[], after: SeenShape[]): Scene['motion'] {
  const earlier = before.filter(({ isFresh }) => isFresh);
  const moves = after
    .filter(({ isFresh }) => isFresh)
    .flatMap((shape, index) => (earlier[index] ? minus(shape, earlier[index]) : []))
    .filter((move) => length(move) > 0.01 && length(move) < LEAP);
  if (moves.length === 0) return 'still';
  const drift = centreOf(moves);
  if (length(drift) < 0.6 * mean(moves, length)) return 'mixed';
  return HEADINGS.at(Math.round(Math.atan2(drift.y, drift.x) / (Math.PI / 4))) ?? 'mixed';
}
