import { expect, test } from 'vitest';
import { sceneOf } from './scene';
import { sceneInWords } from './wording';

const frame = (points: number[][], cleared = true, words: string[] = []) => ({
  frame: 0,
  cleared,
  words,
  marks: Float32Array.from(points.flatMap(([x, y], id) => [id, x, y, 5])),
});
const say = (...frames: ReturnType<typeof frame>[]) =>
  sceneInWords(sceneOf(frames, { width: 400, height: 400 }));

test('one shape is described by where it is and where it is going', () => {
  expect(say(frame([[352, 52]]), frame([[350, 50]]))).toBe(
    '1 shape, at the top right, moving up and left.',
  );
});

test('shapes that go their own ways are said to', () => {
  expect(
    say(
      frame([
        [20, 20],
        [380, 380],
      ]),
      frame([
        [22, 20],
        [378, 380],
      ]),
    ),
  ).toBe('2 shapes, spread out, across the canvas, moving in different directions.');
});

test('what was drawn earlier counts until the canvas is cleared', () => {
  expect(say(frame([[200, 200]], false, ['Hi']), frame([], false))).toBe(
    '1 shape, in the middle, not moving. The canvas says: “Hi”.',
  );
  expect(say(frame([[200, 200]]), frame([]))).toBe('No shapes have been drawn.');
});

test('a shape that has flown off is said to be outside', () => {
  expect(say(frame([[500, 200]]), frame([[503, 200]]))).toBe(
    '1 shape, outside the canvas, moving right.',
  );
});

const frames = (count: number, draw: (n: number) => number[][], cleared = true) =>
  Array.from({ length: count }, (_, n) => ({
    ...frame([], cleared),
    marks: Float32Array.from(draw(n).flatMap((mark, id) => [id, ...mark])),
  }));
const row = (count: number, at: (i: number) => number[]) =>
  Array.from({ length: count }, (_, i) => at(i));

test.each([
  ['growing', (n) => row(n + 20, (i) => [100 + 2 * i, 200, 1.3])],
  ['of full length', (n) => row(20, (i) => [100 + 2 * (n + i), 200, 1.3])],
])('the dots of a trail that is %s are one trail, and no shapes', (_, dots) => {
  const draw = (n) => [...dots(n), [230, 200, 14], [138 + 2 * n, 200, 12]];
  expect(say(...frames(31, draw))).toBe(
    '2 shapes, close together, in the middle, moving right. There is a trail.',
  );
});

test('a trail that has caught up with its maker is still a trail', () => {
  expect(say(...frames(31, () => [...row(90, () => [200, 200, 1.3]), [200, 200, 12]]))).toBe(
    '1 shape, in the middle, not moving. There is a trail.',
  );
});

test('a smear is one shape and its trail, and a shape that is drawn over itself is one', () => {
  expect(say(...frames(31, (n) => [[200, 140 + 2 * n, 20]], false))).toBe(
    '1 shape, in the middle, moving down. There is a trail.',
  );
  expect(say(...frames(31, () => [[200, 200, 20]], false))).toBe(
    '1 shape, in the middle, not moving.',
  );
});

test('a row of dots that stands still, or marches, is no trail', () => {
  expect(say(...frames(31, () => row(9, (i) => [160 + 10 * i, 200, 2])))).toBe(
    '9 shapes, close together, in the middle, not moving.',
  );
  expect(say(...frames(31, (n) => row(9, (i) => [130 + 10 * i + n, 200, 2])))).toBe(
    '9 shapes, close together, in the middle, moving right.',
  );
});
