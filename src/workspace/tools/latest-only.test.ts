import { expect, test } from 'vitest';
import { latestOnly } from './latest-only';

test('askings during the work make one more run, after it', async () => {
  const log: string[] = [];
  const ask = latestOnly(async () => {
    if (log.push('start') === 1) for (let time = 0; time < 3; time++) void ask();
    await new Promise((resolve) => setTimeout(resolve));
    log.push('end');
  });
  await ask();
  expect(log).toEqual(['start', 'end', 'start', 'end']);
});
