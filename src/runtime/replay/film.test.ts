import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Shot } from '../../core/look';
import { Film } from './film';

const shot = (frame: number, kind: string, numbers = 1): Shot => ({
  frame,
  width: 400,
  height: 400,
  tape: /tape|covers/.test(kind)
    ? {
        codes: new Uint16Array(),
        numbers: new Float32Array(numbers),
        extras: '',
        covers: kind.includes('covers'),
      }
    : undefined,
  still: kind.includes('still') ? ({ data: { length: 640_000 } } as ImageData) : undefined,
});
const framesFor = (film: Film, frame: number) => film.shotsFor(frame).map((each) => each.frame);

test('a frame is made of the last whole picture and the tapes after it', () => {
  const film = new Film();
  film.add([
    shot(0, 'still'),
    shot(1, 'tape'),
    shot(2, 'tape'),
    shot(3, 'covers'),
    shot(4, 'tape'),
  ]);
  expect([2, 3, 4].map((frame) => framesFor(film, frame))).toEqual([[0, 1, 2], [3], [3, 4]]);
});

test('a frame with no tape shows the nearest picture before it', () => {
  const film = new Film();
  film.add([shot(5, 'still'), shot(25, 'still')]);
  expect([4, 24, 25].map((frame) => framesFor(film, frame))).toEqual([[], [5], [25]]);
});

test('a rewind to a frame that hides the ones before it does not forget that', () => {
  const film = new Film();
  film.add([shot(7, 'covers')]);
  film.add([shot(7, 'still')]);
  expect([film.restsOn(7), film.restsOn(8)]).toEqual([7, 0]);
});

test('a future that was cut is not shown', () => {
  const film = new Film();
  film.add([1, 2, 3].map((frame) => shot(frame, 'covers')));
  film.cutFrom(2);
  expect(framesFor(film, 3)).toEqual([1]);
});

test('however long and heavy a run is, 30 seconds of it are kept in under 100 MB', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40_000 }), (numbers) => {
      const film = new Film();
      const { tape } = shot(0, 'tape', numbers);
      for (let from = 0; from < 5000; from += 100) {
        const frames = Array.from({ length: 100 }, (_, index) => from + index);
        film.add(frames.map((frame) => ({ ...shot(frame, frame % 20 ? '' : 'still'), tape })));
      }
      const kept = new Set([...Array(5000).keys()].flatMap((frame) => film.shotsFor(frame)));
      const sizes = [...kept].map(
        (each) => (each.still ? 640_000 : 0) + (each.tape ? numbers * 4 : 0),
      );
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100e6);
      expect(framesFor(film, 4999 - 1800)[0]).toBe(3180);
      expect(framesFor(film, 4999)).toHaveLength(20);
    }),
    { seed: 1, numRuns: 6 },
  );
});
