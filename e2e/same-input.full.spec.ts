import { expect, test } from '@playwright/test';
import { compareLogs, MAIN_CASES } from './support/differential/compare';
import { EVENT_LOG } from './support/differential/event-log';
import { FINGERS, MOUSE_AND_KEYS, sample } from './support/differential/gestures';
import { p5Log, p5Reference } from './support/differential/p5-log';
import { driveChromium } from './support/engines/chromium';
import { launchFirefox } from './support/engines/firefox';
import { launchWebKit } from './support/engines/webkit';

const MAJORS = [1, 2] as const;
const FORMS = ['function', 'const'] as const;

const expectCalled = (log: unknown[], names: string[]) =>
  expect(log.map((line) => String(line).split(' ')[0])).toEqual(expect.arrayContaining(names));

for (const seed of [2, 3]) {
  test(`random mouse and key input, of seed ${seed}, arrives as in a bare page`, async ({
    page,
    baseURL: site,
  }) => {
    const browser = await driveChromium(page);
    const log = await compareLogs({ browser, site }, sample(MOUSE_AND_KEYS, seed, 50), EVENT_LOG);
    expect(log.length).toBeGreaterThan(300);
  });
}

for (const major of MAJORS) {
  test(`every mouse and key callback and variable of p5 ${major} is as in a bare page`, async ({
    page,
    baseURL: site,
  }) => {
    const browser = await driveChromium(page);
    const sketches = FORMS.map((form) => p5Log(major, form));
    const gestures = sample(MOUSE_AND_KEYS, 4, 30);
    const log = await compareLogs({ browser, site }, gestures, sketches[0], sketches);
    expectCalled(
      log,
      p5Reference(major).callbacks.filter((name) => !/^(touch|device)/.test(name)),
    );
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('fingers arrive as in a bare page', async ({ page, baseURL: site }) => {
    const browser = await driveChromium(page);
    const log = await compareLogs({ browser, site }, sample(FINGERS, 5, 20), EVENT_LOG);
    expect(log).toContainEqual(expect.objectContaining({ type: 'touchmove', target: 'canvas' }));
  });

  for (const major of MAJORS) {
    test(`p5 ${major} feels fingers as in a bare page`, async ({ page, baseURL: site }) => {
      const browser = await driveChromium(page);
      const sketches = FORMS.map((form) => p5Log(major, form, true));
      const log = await compareLogs(
        { browser, site },
        sample(FINGERS, 6, 10),
        sketches[0],
        sketches,
      );
      const touches = p5Reference(major).callbacks.filter((name) => name.startsWith('touch'));
      expectCalled(log, major === 1 ? touches : ['mouseDragged']);
    });
  }
});

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name}, the main kinds of input arrive as in a bare page`, async ({
    baseURL: site,
  }) => {
    const browser = await launch();
    try {
      const log = await compareLogs({ browser, site }, MAIN_CASES, EVENT_LOG);
      expect(log).toContainEqual(expect.objectContaining({ type: 'click', target: 'start' }));
      for (const major of MAJORS) {
        const calls = await compareLogs(
          { browser, site },
          MAIN_CASES.slice(0, 28),
          p5Log(major, 'function'),
        );
        expectCalled(calls, ['keyPressed', 'keyTyped', 'mouseClicked']);
      }
    } finally {
      await browser.close();
    }
  });
}
