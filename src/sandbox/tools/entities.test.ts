import { expect, test, vi } from 'vitest';
import { Names } from '../names';
import { findEntities, pathOf } from './entities';
import { snapshotProgram } from './snapshot';

vi.stubGlobal('CanvasRenderingContext2D', class {});

function program<Values extends object>(values: Values) {
  const names = new Names();
  names.expose('main.js', values);
  return { names, values };
}

test('entities are found by x and y, pos or position, and their own vectors are not entities', () => {
  const point = () => ({ x: 1, y: 2 });
  const { names } = program({
    x: 5,
    y: 6,
    velocity: point(),
    game: { ships: [{ pos: point(), vel: point() }] },
    boat: { position: point(), target: point() },
    lost: { x: Number.NaN, y: 0 },
  });
  expect(findEntities(names).map(({ foundAt }) => pathOf(foundAt).slice(1).join('.'))).toEqual([
    '',
    'boat',
    'game.ships.0',
  ]);
});

test('a list of bare points is passed over only where something has a velocity', () => {
  const trail = [{ x: 1, y: 2 }];
  expect(findEntities(program({ trail }).names)).toHaveLength(1);
  const ball = { x: 0, y: 0, vx: 1, vy: 1 };
  expect(findEntities(program({ trail, ball }).names).map(({ identity }) => identity)).toEqual([
    'ball',
  ]);
});

test('a snapshot puts back whatever a rule changes', () => {
  const create = () => ({
    score: 1,
    boids: [{ vx: 1, gone: true } as Record<string, unknown>, { vx: 2 }],
    seen: new Set([1]),
    grid: new Map([['a', [1]]]),
    speeds: new Float32Array([1, 2]),
  });
  const { names, values } = program(create());
  const [first] = values.boids;
  const putBack = snapshotProgram(names);
  values.score++;
  Object.assign(first, { vx: 9, extra: 1 });
  delete first.gone;
  values.boids.shift();
  values.seen.add(2);
  values.grid.get('a').push(2);
  values.speeds[1] = 7;
  putBack();
  expect(values).toStrictEqual(create());
  expect(values.boids[0]).toBe(first);
});
