import { describe, expect, it } from 'vitest';
import { simulate } from '../../test-support/simulate';

interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
}

type Run = Awaited<ReturnType<typeof simulate>>;

/** The least and greatest y of the single ball over the next frames. */
function heights(run: Run, frames: number) {
  let top = Infinity;
  let bottom = -Infinity;
  for (let frame = 0; frame < frames; frame++) {
    run.step(1);
    top = Math.min(top, run.names.y);
    bottom = Math.max(bottom, run.names.y);
  }
  return { top, bottom };
}

describe('bouncing-ball', () => {
  it('traps a ball that starts in the floor until the direction is tested', async () => {
    const before = await simulate('bouncing-ball', { step: 'four-walls' });
    before.names.y = 392;
    expect(heights(before, 300).top).toBeGreaterThan(380);

    const after = await simulate('bouncing-ball', { step: 'direction' });
    expect(heights(after, 300).top).toBeLessThan(20);
  });

  it('lets a low ball sink within ten seconds when gravity pulls during a bounce', async () => {
    const run = await simulate('bouncing-ball', { step: 'gravity' });
    run.names.y = 355;
    run.step(600);
    expect(run.names.y).toBeGreaterThan(400);
  });

  it('bounces as high after ten minutes as at the start', async () => {
    const run = await simulate('bouncing-ball');
    const first = heights(run, 200);
    run.step(36_000);
    const last = heights(run, 200);
    expect(last.top).toBeCloseTo(first.top, 3);
    expect(last.bottom).toBeCloseTo(first.bottom, 3);
  });
});

describe('random-balls', () => {
  it.each([1, 2, 3])('keeps twenty balls on the canvas with seed %i', async (seed) => {
    const run = await simulate('random-balls', { seed });
    const balls: Ball[] = run.names.balls;
    expect(balls).toHaveLength(20);

    let deepest = 0;
    for (let frame = 0; frame < 3600; frame++) {
      run.step(1);
      for (const { x, y, radius } of balls) {
        const reach = Math.max(Math.abs(x - 200), Math.abs(y - 200)) + radius;
        deepest = Math.max(deepest, reach - 200);
      }
    }
    expect(deepest).toBeLessThanOrEqual(2);
  });
});
