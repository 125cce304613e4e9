import { describe, expect, test } from 'vitest';
import { distance, flock, mean } from '../../src/runtime/checks/worker/measures';
import { type Simulation, simulate } from '../../test-support/simulate';

type Boid = { x: number; y: number; vx: number; vy: number; bend?: number };
type Rule = 'align' | 'cohere' | 'separate' | 'limitSpeed' | 'move';
/** Rules take a boid's index until the lesson on separation, and then the boid. */
type Run = Simulation & {
  names: Record<Rule, (boid: Boid | number) => void> & { boids: [Boid, ...Boid[]]; radius: number };
};
const MEASURES = ['polarisation', 'spread', 'nearest', 'speed'] as const;
type Measures = Record<(typeof MEASURES)[number], number>;

const play = simulate as (...args: Parameters<typeof simulate>) => Promise<Run>;

async function withTrio(lesson: string, step: string): Promise<Run> {
  const run = await play(lesson, { step });
  run.names.boids.splice(
    0,
    Infinity,
    { x: 100, y: 100, vx: 1, vy: 0 },
    { x: 103, y: 104, vx: 0, vy: 2 },
    { x: 157, y: 136, vx: 3, vy: 2 },
  );
  return run;
}

function expectFirstVelocity(run: Run, vx: number, vy: number): void {
  expect(run.names.boids[0].vx).toBeCloseTo(vx, 10);
  expect(run.names.boids[0].vy).toBeCloseTo(vy, 10);
}

function measuresFrom(value: (measure: keyof Measures) => number): Measures {
  return Object.fromEntries(MEASURES.map((measure) => [measure, value(measure)])) as Measures;
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** The reference ranges fit a spread that is the root mean square of the distances to the centre. */
function tableMeasures(boids) {
  const measures = flock(boids);
  const squares = boids.map((boid) => distance(boid, measures.centre) ** 2);
  return { ...measures, spread: Math.sqrt(mean(squares)) };
}

/** Each seed's measures, as means over frames 501 to 600. */
async function settle(
  lesson: string,
  options: { step: string; answer?: string },
  seeds: number,
  frame: (run: Run) => void = (run) => run.step(1),
): Promise<Measures[]> {
  const results: Measures[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const run = await play(lesson, { ...options, seed });
    const samples: Measures[] = [];
    for (let number = 1; number <= 600; number++) {
      frame(run);
      if (number > 500) samples.push(tableMeasures(run.names.boids));
    }
    results.push(measuresFrom((measure) => mean(samples.map((sample) => sample[measure]))));
  }
  return results;
}

function medians(results: Measures[]): Measures {
  return measuresFrom((measure) => median(results.map((result) => result[measure])));
}

/** A frame of the lesson's own rules in which each boid steers, then moves, before the next. */
function inTurn(...rules: Rule[]) {
  return ({ names }: Run) => {
    for (const boid of names.boids) {
      for (const rule of rules) names[rule](boid);
      names.move(boid);
    }
  };
}

/** A frame of the lesson's own rules in which every boid sees the flock as the frame began. */
function together(...rules: Rule[]) {
  return ({ names }: Run) => {
    const boids: Boid[] = names.boids;
    const steered = boids.map((boid) => {
      const before = { ...boid };
      for (const rule of rules) names[rule](boid);
      const after = { ...boid };
      Object.assign(boid, before);
      return after;
    });
    for (const [index, boid] of boids.entries()) names.move(Object.assign(boid, steered[index]));
  };
}

describe('the first of three boids', { timeout: 60_000 }, () => {
  test('aligns', async () => {
    const run = await withTrio('alignment', 'recap');
    run.names.align(0);
    expectFirstVelocity(run, 1.0625, 0.25);
  });

  test('coheres', async () => {
    const run = await withTrio('cohesion', 'recap');
    run.names.cohere(0);
    expectFirstVelocity(run, 1.3, 0.2);
  });

  test.each([
    ['align', 1.0625, 0.25],
    ['cohere', 1.3, 0.2],
    ['separate', -2, -4],
  ] as const)('follows %s after the tidying', async (rule, vx, vy) => {
    const run = await withTrio('separation', 'recap');
    run.names[rule](run.names.boids[0]);
    expectFirstVelocity(run, vx, vy);
  });

  test('follows all three rules in a frame', async () => {
    const run = await withTrio('separation', 'recap');
    run.step(1);
    expectFirstVelocity(run, -1.6375, -3.55);
  });

  test('follows all three rules with 60 pixels of sight', async () => {
    const run = await withTrio('neighbours', 'near');
    run.step(1);
    expectFirstVelocity(run, -2.095, -3.71);
  });
});

// The ranges are the extremes of 50 runs of an independent simulation, with other seeds, so some
// of our runs are bound to fall outside them. The median run must lie inside each range, and every
// run within the range widened at each end by a share of its top.
const TABLE = [
  {
    rules: 'no rules',
    lesson: 'alignment',
    step: 'story',
    slack: 0.05,
    ranges: { polarisation: [0.08, 0.44], spread: [130, 176], nearest: [39, 58] },
  },
  {
    rules: 'align',
    lesson: 'alignment',
    step: 'recap',
    slack: 0.15,
    ranges: { polarisation: [0.86, 1], spread: [114, 193], nearest: [30, 55] },
  },
  {
    rules: 'align and cohere',
    lesson: 'cohesion',
    step: 'recap',
    slack: 0.25,
    ranges: { polarisation: [0.99, 1], spread: [0.06, 3.7], nearest: [0.01, 0.48] },
  },
  {
    rules: 'all three',
    lesson: 'separation',
    step: 'recap',
    slack: 0.05,
    ranges: { polarisation: [0.83, 0.91], spread: [34, 42], nearest: [13, 15] },
  },
] as const;

describe('twenty boids in frames 501 to 600', { timeout: 120_000 }, () => {
  test.each(TABLE)(
    'match the reference over 50 seeds: $rules',
    async ({ lesson, step, ranges, slack }) => {
      const results = await settle(lesson, { step }, 50);
      for (const measure of ['polarisation', 'spread', 'nearest'] as const) {
        const [low, high] = ranges[measure];
        const values = results.map((result) => result[measure]);
        expect.soft(median(values), `median ${measure}`).toBeGreaterThanOrEqual(low);
        expect.soft(median(values), `median ${measure}`).toBeLessThanOrEqual(high);
        expect.soft(Math.min(...values), `least ${measure}`).toBeGreaterThan(low - high * slack);
        expect.soft(Math.max(...values), `most ${measure}`).toBeLessThan(high + high * slack);
      }
    },
  );

  test('are nearly motionless with alignment alone', async () => {
    for (const { speed } of await settle('alignment', { step: 'recap' }, 5)) {
      expect(speed).toBeLessThan(0.15);
    }
  });

  test('measure within a quarter of the same with separation reversed', async () => {
    const right = medians(await settle('separation', { step: 'separate' }, 5));
    const wrong = medians(
      await settle('separation', { step: 'separate', answer: 'adds the offset' }, 5),
    );
    for (const measure of ['polarisation', 'spread', 'nearest'] as const) {
      expect(Math.abs(wrong[measure] / right[measure] - 1), measure).toBeLessThan(0.25);
    }
  });

  test('stop travelling when they are updated together', async () => {
    const frame = together('align', 'cohere', 'separate');
    const { polarisation } = medians(await settle('separation', { step: 'recap' }, 50, frame));
    expect(Math.abs(polarisation - 0.14)).toBeLessThan(0.04);
  });

  test("stop travelling with the lesson's two loops, too", async () => {
    const { polarisation } = medians(await settle('neighbours', { step: 'order' }, 5));
    expect(polarisation).toBeLessThan(0.25);
  });

  // With walls to bounce off, a flock is often turning or in two parts, so this is well below 1.
  const gentle: Rule[] = ['align', 'cohere', 'separate', 'limitSpeed'];
  test.each([
    ['in turn', inTurn(...gentle)],
    ['together', together(...gentle)],
  ])('flock with neighbours and speed limits, updated %s', async (_, frame) => {
    const { polarisation } = medians(await settle('neighbours', { step: 'speed' }, 5, frame));
    expect(polarisation).toBeGreaterThan(0.5);
  });
});

describe('what the lessons say will happen', { timeout: 60_000 }, () => {
  test('the flock with all three rules is chaotic', async () => {
    const first = await play('separation', { seed: 1 });
    const second = await play('separation', { seed: 1 });
    second.names.boids[0].x += 1e-6;
    const gapAfter = (frames: number) => {
      first.step(frames);
      second.step(frames);
      return Math.abs(first.names.boids[0].x - second.names.boids[0].x);
    };
    expect(gapAfter(20)).toBeLessThan(0.001);
    expect(gapAfter(280)).toBeGreaterThan(1);
  });

  test('alignment and cohesion make one dot in about three seconds', async () => {
    const run = await play('cohesion', { seed: 1 });
    run.step(70);
    expect(flock(run.names.boids).spread).toBeLessThan(run.names.radius);
  });

  test('a lone boid makes the whole flock vanish, until the rules return early', async () => {
    const lost = async (answer?: string) => {
      const run = await play('neighbours', { step: 'alone', answer, seed: 1 });
      run.step(100);
      return run.names.boids.filter((boid) => Number.isNaN(boid.x)).length;
    };
    expect(await lost('tests the flock')).toBe(20);
    expect(await lost()).toBe(0);
  });

  test('the koi stay in the pond, and their tails neither stall nor spin', async () => {
    const run = await play('fish', { seed: 1 });
    run.step(560);
    expect(run.names.boids).not.toHaveLength(0);
    const frames = Array.from({ length: 40 }, () => {
      run.step(1);
      return run.names.boids.map((boid) => ({ ...boid }));
    });
    for (const index of run.names.boids.keys()) {
      const poses = frames.flatMap((boids) => boids[index] ?? []);
      const reach = Math.max(
        ...poses.map(({ x, y }) => Math.max(Math.abs(x - 200), Math.abs(y - 200))),
      );
      expect(reach).toBeLessThan(200);
      expect(Math.max(...poses.map(({ bend = 0 }) => bend))).toBeCloseTo(0.3, 1);
    }
  });
});
