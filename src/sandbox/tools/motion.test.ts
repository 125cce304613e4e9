import { expect, test, vi } from 'vitest';
import { simulate } from '../../../test-support/simulate';
import { Names } from '../names';
import { findEntities } from './entities';
import { type Mover, measureFlock, withMotion } from './motion';

vi.stubGlobal('CanvasRenderingContext2D', class {});

function speedsAlong(xs: number[]) {
  const names = new Names();
  const thing = { x: 0, y: 0 };
  names.expose('main.js', { thing });
  let movers: Mover[] = [];
  return xs.map((x) => {
    thing.x = x;
    movers = withMotion(findEntities(names), movers);
    return movers[0].velocity?.x;
  });
}

test.each([
  ['a wrap', [598, 599, 0, 1], [undefined, 1, 1, 1]],
  ['a wrap round a small grid', [18, 19, 0, 1], [undefined, 1, 1, 1]],
  ['a wrap there and back', [598, 599, 0, 599, 598], [undefined, 1, 1, undefined, -1]],
  ['a wrap in the first step', [599, 0, 1], [undefined, undefined, 1]],
  ['a fresh start', [0, 4, 300, 304], [undefined, 4, 4, 4]],
  ['a bounce', [0, 30, 0], [undefined, 30, -30]],
  ['steps with rests between', [0, 0, 20, 20, 40], [undefined, 0, 20, 0, 20]],
  ['a very fast thing', [0, 100, 200, 300], [undefined, undefined, 100, 100]],
])('velocity is measured through %s', (_, xs, speeds) => {
  expect(speedsAlong(xs)).toEqual(speeds);
});

test('the pond’s grazers have a speed of 1 in every frame', async () => {
  const pond = await simulate('ecosystem', { step: 'energy' });
  const names = new Names();
  let movers: Mover[] = [];
  for (let frame = 0; frame < 200; frame++) {
    pond.step();
    names.expose('main.ts', { grazers: pond.names.grazers });
    movers = withMotion(findEntities(names), movers);
    if (frame > 0) expect(measureFlock(movers).speed).toBeCloseTo(1, 9);
  }
});
