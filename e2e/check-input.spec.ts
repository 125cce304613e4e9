import { expect, test } from '@playwright/test';
import { precompile } from '../src/node/course/precompile';
import { openHarness } from '../src/node/verify/harness';
import { clickAt, drag, holding, touching } from './support/differential/gestures';
import { BarePage } from './support/differential/venues';
import { driveChromium } from './support/engines/chromium';

/** The program's `entries`, after a check has done `steps` to it. */
async function entriesInCheck(page, text, steps = '') {
  const check = `const run = await play({ frames: 1 }); ${steps}
    await run.step(); fail('seen', { ...JSON.stringify(await run.get('entries')).match(/.{1,200}/g) });`;
  const subject = await precompile([{ name: 'main.js', text }]);
  const [verdict] = await (await openHarness(page)).check([check], subject);
  expect(verdict).toMatchObject({ messageId: 'seen' });
  return JSON.parse(Object.values(verdict.details).join(''));
}

const LOGS_EVENTS = `var n = 0;
var entries = [];
(function count() { n++; requestAnimationFrame(count); })();
canvas.width = 700;
canvas.getContext('2d');
const start = Object.assign(document.createElement('div'), { id: 'start' });
start.style.cssText = 'position:absolute;z-index:10;left:500px;top:0;width:99px;height:99px;user-select:none';
canvas.before(start);
const TYPES = 'pointerdown pointerup pointermove mousedown mouseup click touchstart touchmove touchend keydown keypress keyup';
for (const type of TYPES.split(' ')) {
  addEventListener(type, (e) => entries.push([type, e.target.id, e.clientX, e.key, e.keyCode, e.charCode,
    e.key && e.shiftKey, e.button, e.buttons, e.touches?.length].join()));
}`;

const [ON_START, FROM, TO] = [550, 100, 200].map((x) => ({ x, y: 50 }));

test('a check’s mouse and keys fire what real ones do', async ({ page }) => {
  const gestures = [
    ...clickAt(ON_START),
    ...drag(FROM, TO),
    ...['Enter', 'Space', 'ArrowLeft'].flatMap((key) => holding(key)),
    ...holding('Shift', holding('KeyA')),
  ];
  const project = { 'script.js': LOGS_EVENTS };
  const real = await BarePage.with(await driveChromium(page), project, async (bare) => {
    await bare.perform(gestures);
    return bare.read('entries');
  });
  const steps = `run.press(550, 50); run.release(); run.press(100, 50); run.pointer(200, 50); run.release();
    for (const code of ['Enter', 'Space', 'ArrowLeft']) { run.keyDown(code); run.keyUp(code); }
    run.keyDown('ShiftLeft'); run.keyDown('KeyA'); run.keyUp('KeyA'); run.keyUp('ShiftLeft');`;
  expect(await entriesInCheck(page, LOGS_EVENTS, steps)).toEqual(real);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a check’s finger fires what a real one does', async ({ page }) => {
    const project = { 'script.js': LOGS_EVENTS };
    const real = await BarePage.with(await driveChromium(page), project, async (bare) => {
      await page.touchscreen.tap(ON_START.x, ON_START.y);
      await bare.finds('entries.at(-1)').toContain('click');
      await bare.perform(touching([FROM, TO]));
      await bare.finds('entries.at(-1)').toContain('touchend');
      return bare.read('entries');
    });
    const steps = `run.press(550, 50, { touch: true }); run.release();
      run.press(100, 50, { touch: true }); run.pointer(200, 50); run.release();`;
    expect(await entriesInCheck(page, LOGS_EVENTS, steps)).toEqual(real);
  });
});

test('a check has one date and one zone in every country', async ({ browser }) => {
  const code = `const now = new Date(Date.UTC(2026, 0, 1, 10, 10));
const dates = [now, new Date(2024, 6, 1, 23, 30), new Date('2024-07-01T23:30'), new Date('July 1, 2024'),
  new Date('2024-07-01'), new Date('2024-07-01T23:30+09:00'), new Date(new Date(0).setHours(5))];
var entries = dates.map((date) => [+date, String(date), date.getHours(), date.getDay(), date.getTimezoneOffset(),
  date.toLocaleString('en'), new Intl.DateTimeFormat('en', { timeStyle: 'short' }).format(date)]);`;
  const inUtc = await browser.newPage({ timezoneId: 'UTC' });
  const real = await inUtc.evaluate(`${code} entries`);
  const inSeoul = await browser.newPage({ timezoneId: 'Asia/Seoul' });
  const askingNow = code.replace('Date.UTC(2026, 0, 1, 10, 10)', '');
  expect(await entriesInCheck(inSeoul, askingNow)).toEqual(real);
  await Promise.all([inUtc.close(), inSeoul.close()]);
});
