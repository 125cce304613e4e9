import type { Browser } from 'playwright-core';
import { finalFiles } from '../src/core/lesson/types';
import { loadCourse } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';
import { seededRandom } from '../src/sandbox/random';
import { numbersIn, withValue } from '../src/workspace/experiment/code-numbers';
import { type Fields, settingsOf } from '../src/workspace/experiment/settings';
import { against, alternate, type Figures } from './figures';
import { settled, withPage } from './pages';
import { asModules } from './playing';
import { CANVAS } from './sites';

const POND: Fields = { from: '0.8', to: '2.6', step: '0.2', seeds: '3', frames: '3600' };
const BOXES = { from: 'From', to: 'To', step: 'In steps of', seeds: 'Seeds', frames: 'Frames' };
const FILLING_IN_MS = 6000;
const VARIED = 'HUNTER.speed';
/** More than any run of the pond asks for. */
const RANDOM_NUMBERS = 400_000;

/** Gives `loop(frames)`, which plays the program's animation frames at once, with no painting. */
const BARE = `<script>
  const nothing = () => {};
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, { set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name !== 'canvas') Object.defineProperty(prototype, name, set ? { set: nothing } : { value: nothing });
  }
  let next;
  requestAnimationFrame = (callback) => { next = callback; };
  loop = (frames) => {
    const began = performance.now();
    for (let frame = 1; frame <= frames; frame++) next(frame * 1000 / 60);
    return performance.now() - began;
  };
</script>`;

/** The sandbox's own sequence, so that both sides play the same ponds. */
function seeding(seed: number): string {
  const random = seededRandom(seed);
  const numbers = Uint32Array.from({ length: RANDOM_NUMBERS }, () => random() * 2 ** 32);
  return `<script>{
    const bytes = Uint8Array.from(atob('${Buffer.from(numbers.buffer).toString('base64')}'), (c) => c.charCodeAt(0));
    const numbers = new Uint32Array(bytes.buffer);
    let at = 0;
    Math.random = () => numbers[at++] / 2 ** 32;
  }</script>`;
}

/** Only the loops are timed, and not the making of their pages. */
async function bareMs(browser: Browser, fields: Fields): Promise<number> {
  const pond = loadCourse(BUILT_IN_LESSONS).lessons.find(({ id }) => id === 'ecosystem');
  const files = pond?.steps.map(finalFiles).at(-1) ?? [];
  const number = numbersIn(files).find(({ name }) => name === VARIED);
  const settings = settingsOf(fields);
  if (!number || 'kind' in settings) throw new Error('The pond cannot be varied.');
  const page = await browser.newPage();
  let total = 0;
  for (let seed = 1; seed <= settings.seeds; seed++) {
    const before = CANVAS + BARE + seeding(seed);
    for (const value of settings.values) {
      await page.goto('about:blank');
      await page.setContent(before + (await asModules(withValue(files, number, value))));
      total += await page.evaluate<number>(`loop(${settings.frames})`);
    }
  }
  await page.close();
  return total;
}

/** From Start to the last result, with the chart being drawn. */
function fledgeMs(browser: Browser, origin: string, fields: Fields): Promise<number> {
  return withPage(browser, `${origin}/lessons/ecosystem/#recap`, async (page) => {
    const press = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).click();
    await settled(page);
    for (const name of ['Tools', 'Experiment']) await press(name);
    const numbers = page.getByLabel('Number to change');
    const choice = numbers.locator('option', { hasText: VARIED });
    await numbers.selectOption(await choice.getAttribute('value'));
    for (const [field, label] of Object.entries(BOXES)) {
      await page.getByLabel(label, { exact: true }).fill(fields[field as keyof Fields]);
    }
    // Opening the form starts the compiler, which warms up while a person fills it in.
    await page.waitForTimeout(FILLING_IN_MS);
    return page.evaluate<number>(`new Promise((resolve) => {
      const [sheet, began] = [document.querySelector('.experiment'), performance.now()];
      new MutationObserver(() => {
        if (sheet.firstChild.textContent.includes('Finished')) resolve(performance.now() - began);
      }).observe(sheet.firstChild, { subtree: true, childList: true, characterData: true });
      sheet.querySelector('.primary').click();
    })`);
  });
}

export async function benchExperiment(
  browser: Browser,
  origin: string,
  { fields = POND, rounds = 3 } = {},
): Promise<Figures> {
  const times = await alternate(
    rounds,
    () => fledgeMs(browser, origin, fields),
    () => bareMs(browser, fields),
  );
  return { 'The pond’s experiment': against(times) };
}
