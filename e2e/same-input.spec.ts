import { expect, test } from '@playwright/test';
import { compareLogs, MAIN_CASES } from './support/differential/compare';
import { EVENT_LOG } from './support/differential/event-log';
import { MOUSE_AND_KEYS, sample } from './support/differential/gestures';
import { p5Log } from './support/differential/p5-log';
import { driveChromium } from './support/engines/chromium';

test('a page gets the events that it gets when bare, live and after a rewind', async ({
  page,
  baseURL: site,
}) => {
  const browser = await driveChromium(page);
  const gestures = [...MAIN_CASES, ...sample(MOUSE_AND_KEYS, 1, 10)];
  const log = await compareLogs({ browser, site }, gestures, EVENT_LOG);
  for (const entry of [
    { type: 'click', target: 'start' },
    { type: 'click', target: 'canvas', shiftKey: true },
    { type: 'keydown', key: 'z', ctrlKey: true, charCode: 0 },
    { type: 'keypress', key: 'Enter' },
    { type: 'contextmenu' },
  ]) {
    expect(log).toContainEqual(expect.objectContaining(entry));
  }
});

for (const major of [1, 2] as const) {
  test(`p5 ${major} calls back as it does when bare`, async ({ page, baseURL: site }) => {
    const browser = await driveChromium(page);
    const [sketch, inFledge] = [p5Log(major, 'function'), [p5Log(major, 'const')]];
    const log = await compareLogs({ browser, site }, MAIN_CASES.slice(0, 28), sketch, inFledge);
    expect(log).toContainEqual(expect.stringMatching(/^keyPressed .*"key":"a"/));
  });
}
