import { expect, it } from 'vitest';
import { simulate } from '../../test-support/simulate';

it('feeds itself every 600 frames, when the whole program plays 50 seeds of 10,000', async () => {
  for (let seed = 1; seed <= 50; seed++) {
    const run = await simulate('fireworks', { seed });
    const food = run.names.food as { x: number };
    let hungry = 0;
    let longest = 0;
    for (let frame = 0; frame < 10_000; frame++) {
      const before = food.x;
      run.step();
      longest = Math.max(longest, ++hungry);
      if (food.x !== before) hungry = 0;
    }
    expect(longest, `seed ${seed}`).toBeLessThan(600);
  }
});
