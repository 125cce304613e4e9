import { expect, test } from '@playwright/test';
import { HEARS_KEYS } from './support/effects';
import { launchFirefox } from './support/engines/firefox';
import { Learner } from './support/engines/learner';
import { launchWebKit } from './support/engines/webkit';

const HAS_KEYS = "document.querySelector('.stage-host').classList.contains('has-keys')";
const SAVES = `function setup() {
  createCanvas(99, 99);
  saveCanvas('art');
  saveStrings(['a'], 'lines');
  storeItem('visits', getItem('visits') + 1);
  console.log('visit ' + getItem('visits'));
}
function draw() {}`;

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} gives a program the keys, its storage and its files`, async ({ baseURL }) => {
    const browser = await launch();
    const learner = new Learner(browser, baseURL);
    const tab = name === 'WebKit' ? '\uE004' : 'Tab';
    const hold = async (...keys) => {
      for (const key of keys) await browser.perform({ does: 'keyDown', key });
      for (const key of keys.toReversed()) await browser.perform({ does: 'keyUp', key });
    };
    // Firefox stops on a frame's document as well as on the frame.
    const tabUntil = (wanted, ...keys) =>
      expect(async () => {
        if (!(await browser.evaluate(wanted))) await hold(...keys);
        expect(await browser.evaluate(wanted)).toBe(true);
      }).toPass({ timeout: 20_000, intervals: [500] });
    try {
      await learner.open('playground/');
      await learner.frame().toBeGreaterThan(0);
      await learner.run(HEARS_KEYS);
      await learner.finds(HAS_KEYS).toBe(true);
      await browser.type('a');
      await learner.sees('[role="log"]').toBe('key a');
      await tabUntil("document.activeElement.matches('.cm-content')", 'Shift', tab);
      await learner.finds(HAS_KEYS).toBe(false);
      await hold(tab);
      await learner.finds(HAS_KEYS).toBe(true);
      await browser.type('b');
      await learner.sees('[role="log"]').toContain('key b');
      await tabUntil("document.activeElement.matches('.timeline input')", tab);

      await learner.run(SAVES);
      await learner.sees('.offered-files').toMatch(/(?=.*Save art\.png)(?=.*Save lines\.txt)/);
      await learner.sees('.run-notes [role="status"]').toContain('Clear stored data');
      await learner.click('Run');
      await learner.sees('[role="log"]').toBe('visit 2');
    } finally {
      await browser.close();
    }
  });
}
