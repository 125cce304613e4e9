import { describe, expect, it } from 'vitest';
import { simulate } from '../../test-support/simulate';

interface Boid {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

type Columns = Record<keyof Boid, Float32Array>;

interface ObjectFlock {
  boids: Boid[];
  SIGHT: number;
  update(): void;
  fillGrid(boids: Boid[]): void;
  nearby(boid: Boid): Boid[];
}

interface TypedFlock {
  boids: Columns;
  sorted: Columns;
  SIGHT: number;
  SPACE: number;
  SPEED: number;
  ALIGN: number;
  COHERE: number;
  SEPARATE: number;
  update(): void;
}

async function flockAt<Flock>(step: string): Promise<{ flock: Flock }> {
  return { flock: (await simulate('big-flock', { step })).names as unknown as Flock };
}

function toObjects({ x, y, vx, vy }: Columns): Boid[] {
  return Array.from(x, (_, i) => ({ x: x[i], y: y[i], vx: vx[i], vy: vy[i] }) as Boid);
}

function neighbours(boid: Boid, others: Boid[], range: number): Boid[] {
  const isNear = ({ x, y }: Boid) => (x - boid.x) ** 2 + (y - boid.y) ** 2 < range ** 2;
  return others.filter((other) => other !== boid && isNear(other));
}

/** One part of a boid's new velocity under the three rules, before its speed is set. */
function steered(flock: TypedFlock, boid: Boid, seen: Boid[], axis: 'x' | 'y'): number {
  const velocity = `v${axis}` as const;
  const total = (boids: Boid[], key: keyof Boid) =>
    boids.reduce((sum, other) => sum + other[key] - boid[key], 0);
  const count = seen.length || 1;
  const align = (total(seen, velocity) / count) * flock.ALIGN;
  const cohere = (total(seen, axis) / count) * flock.COHERE;
  const separate = -total(neighbours(boid, seen, flock.SPACE), axis) * flock.SEPARATE;
  return boid[velocity] + align + cohere + separate;
}

describe('the grid of lists', () => {
  it('finds the same neighbours as all pairs, for every boid', async () => {
    const { flock } = await flockAt<ObjectFlock>('nine-cells');
    for (let frame = 0; frame < 30; frame++) flock.update();
    const { boids, SIGHT } = flock;
    flock.fillGrid(boids);
    let pairs = 0;
    for (const boid of boids) {
      const expected = neighbours(boid, boids, SIGHT);
      const found = neighbours(boid, flock.nearby(boid), SIGHT);
      expect(found.length).toBe(expected.length);
      expect(expected.every((other) => found.includes(other))).toBe(true);
      pairs += found.length;
    }
    expect(pairs).toBeGreaterThan(boids.length * 3);
  });
});

describe('the finished flock', () => {
  it('steers 50,000 boids as all three rules over all pairs would', async () => {
    const { flock } = await flockAt<TypedFlock>('recap');
    for (let frame = 0; frame < 10; frame++) flock.update();
    const before = toObjects(flock.sorted);
    const after = toObjects(flock.boids);
    expect(after).toHaveLength(50_000);

    // Every 250th boid, and all those in the corners, where the grid ends on two sides.
    const inCorner = ({ x, y }: Boid) => Math.abs(x - 400) > 390 && Math.abs(y - 300) > 290;
    before.forEach((boid, i) => {
      if (i % 250 !== 0 && !inCorner(boid)) return;
      const seen = neighbours(boid, before, flock.SIGHT);
      const vx = steered(flock, boid, seen, 'x');
      const vy = steered(flock, boid, seen, 'y');
      const scale = flock.SPEED / Math.hypot(vx, vy);
      expect(after[i]?.vx).toBeCloseTo(vx * scale, 5);
      expect(after[i]?.vy).toBeCloseTo(vy * scale, 5);
    });
    for (const rule of [flock.ALIGN, flock.COHERE, flock.SEPARATE]) expect(rule).toBeGreaterThan(0);
  });

  it('loses no boid in sorting, and keeps them all on the canvas', async () => {
    const { flock } = await flockAt<TypedFlock>('recap');
    for (let frame = 0; frame < 10; frame++) flock.update();
    const describeAll = (columns: Columns) =>
      toObjects(columns)
        .map(({ x, y, vx, vy }) => `${x} ${y} ${vx} ${vy}`)
        .sort()
        .join();
    const unsorted = describeAll(flock.boids);
    flock.update();
    expect(describeAll(flock.sorted) === unsorted).toBe(true);
    expect(flock.boids.x.every((x) => x >= 0 && x <= 800)).toBe(true);
    expect(flock.boids.y.every((y) => y >= 0 && y <= 600)).toBe(true);
  });
});
