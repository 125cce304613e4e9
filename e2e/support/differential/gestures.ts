import fc from 'fast-check';
import type { Gesture } from '../engines/driver';

/** The middles of a grid of 100-pixel squares, give or take a little. */
const coordinate = fc
  .tuple(fc.integer({ min: 0, max: 3 }), fc.integer({ min: -12, max: 12 }))
  .map(([square, offset]) => square * 100 + 50 + offset);
const point = fc.record({ x: coordinate, y: coordinate });
type Point = { x: number; y: number };
type Button = 'left' | 'middle' | 'right';

export const moveTo = (at: Point): Gesture => ({ does: 'move', ...at });

export const clickAt = (at: Point, button: Button = 'left', count = 1): Gesture[] => [
  moveTo(at),
  { does: 'mouseDown', button, count },
  { does: 'mouseUp', button, count },
];

export const drag = (from: Point, to: Point): Gesture[] => {
  const [move, down, up] = clickAt(from);
  return [move, down, moveTo(to), up];
};

export const holding = (key: string, meanwhile: Gesture[] = []): Gesture[] => [
  { does: 'keyDown', key },
  ...meanwhile,
  { does: 'keyUp', key },
];

export const wheelAt = (at: Point, deltaX: number, deltaY: number): Gesture[] => [
  moveTo(at),
  { does: 'wheel', ...at, deltaX, deltaY },
];

/** Each finger comes down at the first point of its path and moves along the rest. */
export const touching = (...paths: Point[][]): Gesture[] => {
  const fingersAt = (step: number) => paths.map((path, id) => ({ ...(path[step] ?? path[0]), id }));
  return [
    ...paths.map(
      (_, last): Gesture => ({ does: 'touchStart', fingers: fingersAt(0).slice(0, last + 1) }),
    ),
    ...paths[0]
      .slice(1)
      .map((_, step): Gesture => ({ does: 'touchMove', fingers: fingersAt(step + 1) })),
    { does: 'touchEnd', fingers: [] },
  ];
};

const key = fc.constantFrom('a', 'z', '1', 'Space', 'Enter', 'ArrowUp', 'ArrowDown', 'Escape');
const plain = fc.oneof(
  point.map((at) => [moveTo(at)]),
  fc.tuple(point, fc.constantFrom<Button>('left', 'left', 'right')).map((args) => clickAt(...args)),
  point.map((at) => [...clickAt(at), ...clickAt(at, 'left', 2).slice(1)]),
  fc.tuple(point, point).map(([from, to]) => drag(from, to)),
  fc
    .tuple(point, fc.constantFrom(0, 40), fc.constantFrom(-120, 60))
    .map((args) => wheelAt(...args)),
  key.map((name) => holding(name)),
  key.map((name) => holding(name, [{ does: 'keyDown', key: name }])),
  key.map((name) => holding('ArrowRight', holding(name))),
);

const modifier = fc.constantFrom('Shift', 'Control', 'Alt', 'Meta');

export const MOUSE_AND_KEYS = fc.oneof(
  { weight: 3, arbitrary: plain },
  { weight: 1, arbitrary: fc.tuple(modifier, plain).map((args) => holding(...args)) },
);

export const FINGERS = fc.oneof(
  fc.tuple(point, point).map(([from, to]) => touching([from, { x: to.x + 30, y: to.y }])),
  fc.tuple(point, point).map(([one, other]) => touching([one], [other])),
);

export const sample = (arbitrary: fc.Arbitrary<Gesture[]>, seed: number, count: number) =>
  fc.sample(arbitrary, { seed, numRuns: count, unbiased: true }).flat();
