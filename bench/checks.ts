import type { Browser } from 'playwright-core';
import { firstVariant } from '../src/core/lesson/practice';
import { finalFiles } from '../src/core/lesson/types';
import { loadCourse, withPractice } from '../src/node/course/load';
import { precompile } from '../src/node/course/precompile';
import { BUILT_IN_LESSONS } from '../src/node/paths';
import { openHarness } from '../src/node/verify/harness';
import { type Figures, median, ms, percentile } from './figures';

/** How long all of a step's or exercise's goals take to judge its solution, over the whole course. */
export async function benchChecks(browser: Browser): Promise<Figures> {
  const page = await browser.newPage();
  const harness = await openHarness(page);
  const steps = withPractice(loadCourse(BUILT_IN_LESSONS))
    .flatMap(({ steps }) => steps.map(firstVariant))
    .filter(({ goals }) => goals.length > 0);
  const times: number[] = [];
  for (const step of steps) {
    const subject = await precompile(finalFiles(step));
    if ('problems' in subject) throw new Error(`The solution of "${step.id}" does not compile.`);
    const started = performance.now();
    await harness.check(
      step.goals.map(({ check }) => check),
      { ...subject, solution: subject.program },
    );
    times.push(performance.now() - started);
  }
  await page.close();
  const slowest = steps[times.indexOf(Math.max(...times))];
  return {
    Steps: String(times.length),
    Median: ms(median(times)),
    '95th percentile': ms(percentile(times, 0.95)),
    Slowest: `${ms(Math.max(...times))} (${slowest?.id})`,
  };
}
