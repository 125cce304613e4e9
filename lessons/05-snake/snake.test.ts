import { describe, expect, it } from 'vitest';
import { simulate } from '../../test-support/simulate';

interface Point {
  x: number;
  y: number;
}

interface Worm {
  head: Point;
  body: Point[];
  heading: number;
  radius: number;
  hunt(food: Food): void;
  move(): void;
  touches(food: Food): boolean;
}

interface Food extends Point {
  radius: number;
  respawn(width: number, height: number): void;
}

interface Explosion {
  particles: { colour: string }[];
}

interface Names {
  worm: Worm;
  food: Food;
  explosions: Explosion[];
  PALETTE: string[];
  TURN_RADIUS: number;
}

const DEGREE = Math.PI / 180;
const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);
const FINISHED = ['snake-hunt', 'fireworks'];

async function start(lesson: string, choice: Parameters<typeof simulate>[1] = {}) {
  const run = await simulate(lesson, choice);
  return { step: run.step, names: run.names as unknown as Names };
}

/** The frame in which food at `place` is eaten, with the snake at (400, 300) heading east. */
async function mealFrame(lesson: string, place: Point) {
  const { step, names } = await start(lesson);
  Object.assign(names.food, place);
  for (let frame = 1; frame <= 3000; frame++) {
    step();
    if (names.food.x !== place.x) return frame;
  }
  return undefined;
}

/** The most frames between meals in 10,000. It leaves out drawing, which is most of a frame. */
function longestFast({ worm, food }: Names): number {
  let lastMeal = 0;
  let longest = 0;
  for (let frame = 1; frame <= 10_000; frame++) {
    longest = Math.max(longest, frame - lastMeal);
    if (worm.touches(food)) {
      lastMeal = frame;
      food.respawn(800, 600);
    }
    worm.hunt(food);
    worm.move();
  }
  return longest;
}

describe.each(FINISHED)('the snake at the end of %s', (lesson) => {
  it('has 50 segments 5 apart, and a turning circle of radius 57.3', async () => {
    const { step, names } = await start(lesson);
    step(200);
    const { body, radius } = names.worm;
    expect(body).toHaveLength(50);
    body.reduce((ahead, point) => {
      expect(Math.hypot(ahead.x - point.x, ahead.y - point.y)).toBeCloseTo(5);
      return point;
    });
    expect([radius, names.food.radius]).toEqual([10, 10]);
    expect(names.TURN_RADIUS).toBeCloseTo(57.3, 1);
  });

  it('eats food ahead in frame 42, and food behind it in frame 79', async () => {
    expect(await mealFrame(lesson, { x: 600, y: 400 })).toBe(42);
    expect(await mealFrame(lesson, { x: 200, y: 300 })).toBe(79);
  });

  it('reaches food at the centre of its turning circle', async () => {
    expect(await mealFrame(lesson, { x: 400, y: 357 })).toBeLessThan(100);
  });

  it('never turns more than 5° in a frame', async () => {
    const { step, names } = await start(lesson);
    let sharpest = 0;
    for (let frame = 0; frame < 1000; frame++) {
      const before = names.worm.heading;
      step();
      sharpest = Math.max(sharpest, Math.abs(names.worm.heading - before));
    }
    expect(sharpest / DEGREE).toBeCloseTo(5, 6);
  });

  it('never goes 600 frames without a meal, in 50 seeds of 10,000 frames', async () => {
    for (const seed of SEEDS) {
      const { names } = await start(lesson, { seed });
      expect(longestFast(names), `seed ${seed}`).toBeLessThan(600);
    }
  });
});

describe('the snake before it learns to coast', () => {
  it('circles food at (400, 357) for ever', async () => {
    const { step, names } = await start('snake-hunt', { step: 'seam' });
    Object.assign(names.worm, { head: { x: 400, y: 300 }, heading: 0 });
    Object.assign(names.food, { x: 400, y: 357 });
    step(3000);
    expect(names.food).toMatchObject({ x: 400, y: 357 });
  });

  it('locks up in at least 40 of 50 seeds', async () => {
    let locked = 0;
    for (const seed of SEEDS) {
      const { names } = await start('snake-hunt', { step: 'seam', seed });
      if (longestFast(names) >= 600) locked++;
    }
    expect(locked).toBeGreaterThanOrEqual(40);
  });
});

describe('the fireworks', () => {
  it('burst into 25 sparks from the palette at a meal', async () => {
    const { step, names } = await start('fireworks');
    step(41);
    expect(names.explosions).toHaveLength(1);
    step();
    expect(names.explosions).toHaveLength(2);
    const colours = names.explosions[1]?.particles.map(({ colour }) => colour);
    expect(colours).toHaveLength(25);
    expect(new Set(colours)).toEqual(new Set(names.PALETTE));
  });

  it('do not pile up', async () => {
    const { step, names } = await start('fireworks');
    for (let second = 0; second < 60; second++) {
      step(60);
      expect(names.explosions.length).toBeLessThan(8);
    }
  });
});
