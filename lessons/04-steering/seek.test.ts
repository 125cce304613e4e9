import { describe, expect, it } from 'vitest';
import { simulate } from '../../test-support/simulate';

type Run = Awaited<ReturnType<typeof simulate>>;

function expectPosition(run: Run, x: number, y: number): void {
  expect(run.names.vehicle.position.x).toBeCloseTo(x, 5);
  expect(run.names.vehicle.position.y).toBeCloseTo(y, 5);
}

/** The farthest that the vehicle gets beyond (300, 200), along the line from (100, 100). */
function overshoot(run: Run, frames: number): number {
  let farthest = -Infinity;
  for (let frame = 0; frame < frames; frame++) {
    run.step(1);
    const { x, y } = run.names.vehicle.position;
    farthest = Math.max(farthest, (2 * (x - 300) + (y - 200)) / Math.sqrt(5));
  }
  return farthest;
}

describe('seek', () => {
  const forgetful = { step: 'steer', answer: 'forgets to subtract the velocity' };

  it('follows the reference path from rest', async () => {
    const run = await simulate('seek');
    expectPosition(run, 100, 100);
    run.step(30);
    expectPosition(run, 180.498447, 140.249224);
    run.step(70);
    expectPosition(run, 286.488069, 193.244035);
  });

  it('follows the reference path from a velocity of (0, 4)', async () => {
    const run = await simulate('seek', { step: 'steer' });
    expect(run.names.vehicle.velocity).toMatchObject({ x: 0, y: 4 });
    run.step(30);
    expectPosition(run, 180.968339, 162.301266);
  });

  it('swings wide when the velocity is not subtracted', async () => {
    const run = await simulate('seek', forgetful);
    run.step(30);
    expectPosition(run, 169.907405, 190.240281);
  });

  it('hides that mistake when it starts from rest', async () => {
    const run = await simulate('seek', forgetful);
    run.names.vehicle.velocity.y = 0;
    run.step(30);
    expectPosition(run, 180.498447, 140.249224);
  });

  it('overshoots by about 32, for ever', async () => {
    const run = await simulate('seek');
    const first = overshoot(run, 100);
    run.step(3000);
    for (const distance of [first, overshoot(run, 100)]) {
      expect(Math.abs(distance - 32)).toBeLessThanOrEqual(2.5);
    }
  });

  it.each(['vehicle', 'heading', 'wrap'])('is still in sight a minute into %s', async (step) => {
    const run = await simulate('seek', { step });
    run.step(3600);
    const { x, y } = run.names.vehicle.position;
    expect(Math.min(x, y)).toBeGreaterThan(0);
    expect(Math.max(x, y)).toBeLessThan(400);
  });

  it('chases the pointer', async () => {
    const run = await simulate('seek');
    run.pointer(100, 300);
    run.step(30);
    expectPosition(run, 100, 190);
  });

  it('wraps when it overshoots an edge', async () => {
    const run = await simulate('seek');
    run.pointer(395, 100);
    run.step(85);
    expect(run.names.vehicle.position.x).toBeGreaterThan(0);
    expect(run.names.vehicle.position.x).toBeLessThan(20);
  });
});

describe('arrive', () => {
  it('stops on the target with no overshoot, given a slowing radius of 50', async () => {
    const run = await simulate('arrive', { step: 'arrive' });
    expect(overshoot(run, 600)).toBeLessThan(1e-9);
    expectPosition(run, 300, 200);
    expect(run.names.vehicle.velocity.length()).toBeLessThan(1e-9);
  });

  it('scatters the crowd round the pointer, and brings everyone home again', async () => {
    const run = await simulate('arrive');
    const { vehicles, homes } = run.names;
    const awayFromHome = () =>
      [...homes.keys()].filter((i) => vehicles[i].position.distanceTo(homes[i]) > 1).length;
    run.step(240);
    expect(awayFromHome()).toBe(0);
    run.pointer(205, 205);
    run.step(60);
    expect(awayFromHome()).toBeGreaterThan(20);
    expect(awayFromHome()).toBeLessThan(vehicles.length / 2);
    run.pointer(0, 0);
    run.step(240);
    expect(awayFromHome()).toBe(0);
  });
});
