import { expect, test } from 'vitest';
import { flock, near } from './measures';
import { findTracks } from './tracks';

const dots = (...xs) => xs.map((x) => ({ kind: 'circle', colour: 'red', radius: 5, x, y: 0 }));
const paths = (frames) => findTracks(frames).map((track) => track.map(({ x }) => x));

test('two things that cross keep their own tracks', () => {
  expect(paths([dots(0, 10), dots(4, 6), dots(8, 2)])).toEqual([
    [0, 4, 8],
    [10, 6, 2],
  ]);
});

test('a stream of bullets is followed as the oldest goes and a new one comes', () => {
  expect(paths([dots(40, 20), dots(44, 24), dots(28, 0)])).toEqual([[40, 44], [20, 24, 28], [0]]);
});

test('wrapping round an edge is one track with a jump', () => {
  const [track] = findTracks([dots(398), dots(2), dots(6)]);
  expect(track.map(({ jumped }) => jumped)).toEqual([false, true, false]);
});

test('a flock’s measures', () => {
  const entities = [
    { x: 0, y: 0, vx: 2, vy: 0 },
    { position: { x: 6, y: 8 }, velocity: { x: -4, y: 0 } },
  ];
  expect(flock(entities)).toEqual({
    polarisation: 0,
    spread: 5,
    nearest: 10,
    speed: 3,
    centre: { x: 3, y: 4 },
  });
});

test('nothing is near NaN or a missing value', () => {
  expect([near(Number.NaN, 0), near(undefined, 0), near({}, { x: 0, y: 0 })]).toEqual([
    false,
    false,
    false,
  ]);
});
