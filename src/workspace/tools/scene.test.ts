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
