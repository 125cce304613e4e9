import type { Browser, Page } from 'playwright-core';
import { loadCourse } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';
import { type Figures, median, ms } from './figures';
import { settled, withPage } from './pages';

/** Lessons that are also opened later, when paused after ten seconds of playing. */
const HEAVY = ['many-balls', 'neighbours', 'boss', 'ecosystem', 'big-flock'];
const EARLY_FRAME = 60;
const LATE_FRAME = 600;
const PLAYING_MS = 500;

/** From the press on Lines until the line is marked and the canvas is painted up to it. */
const OPEN = `new Promise((resolve) => {
  const started = performance.now();
  [...document.querySelectorAll('.tool-switches button')].find((b) => b.textContent === 'Lines').click();
  const look = () =>
    document.querySelector('.cm-marked-line') && document.querySelector('.lines-picture[aria-busy=false]')
      ? resolve(performance.now() - started)
      : setTimeout(look, 5);
  look();
})`;

async function openAt(page: Page, frame: number, state: 'playing' | 'paused'): Promise<number> {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  if (await timeline.isVisible()) {
    // The timeline reaches only as far as has been played, and the program can be wound further.
    await timeline.evaluate((slider: HTMLInputElement, goal) => {
      slider.max = String(goal);
      slider.value = String(goal);
      slider.dispatchEvent(new Event('input'));
    }, frame);
    await page.waitForSelector('.timeline input[aria-busy=false]', { timeout: 0 });
    if (state === 'playing') {
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await page.waitForTimeout(PLAYING_MS);
    }
  }
  const time: number = await page.evaluate(OPEN);
  await page.getByRole('button', { name: 'Close Lines' }).click();
  return time;
}

/** How long Lines takes to open on each lesson's last program, its own downloads included. */
export async function benchLines(browser: Browser, origin: string): Promise<Figures> {
  const figures: Figures = {};
  const early = new Map<string, number>();
  for (const { id, steps } of loadCourse(BUILT_IN_LESSONS).lessons) {
    await withPage(browser, `${origin}/lessons/${id}/#${steps.at(-1)?.id}`, async (page) => {
      await settled(page);
      await page.getByRole('button', { name: 'Tools' }).click();
      await page.waitForSelector('.tool-switches');
      early.set(id, await openAt(page, EARLY_FRAME, 'playing'));
      if (!HEAVY.includes(id)) return;
      for (const state of ['playing', 'paused'] as const) {
        figures[`${id}, ${state} at frame ${LATE_FRAME}`] = ms(
          await openAt(page, LATE_FRAME, state),
        );
      }
    });
  }
  const slowest = [...early].sort(([, a], [, b]) => b - a).slice(0, 3);
  return {
    [`Median, playing at frame ${EARLY_FRAME}`]: ms(median([...early.values()])),
    Slowest: slowest.map(([id, time]) => `${ms(time)} (${id})`).join(', '),
    ...figures,
  };
}
