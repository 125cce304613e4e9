import { type Browser, expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { programLink } from '../../src/features/links/addresses';
import { pack } from '../../src/features/links/format/pack';
import { WorkspacePage } from './workspace-page';

export const UPRIGHT = { width: 390, height: 844 };
export const ON_ITS_SIDE = { width: 844, height: 390 };

export async function newPhone(browser: Browser) {
  const settings = { viewport: UPRIGHT, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  return new WorkspacePage(await (await browser.newContext(settings)).newPage());
}

/** A link to play one script, relative to the site. */
export async function playLink(text: string, title?: string) {
  const files = [{ name: 'main.js', text }];
  return programLink('', 'play', await pack('program', { seed: 1, title, files }));
}

/** Waits until the program has the keys, which is the last thing that the page does for it. */
export async function playing(workspace: WorkspacePage) {
  await workspace.started();
  await expect(workspace.frame).toBeFocused();
}

/** A real finger. Playwright's own can only tap. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: [number, number][]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** Draws black bars on white, whose edges show how sharp it is. */
export const BARS = `ctx.fillStyle = 'white';
ctx.fillRect(0, 0, 400, 400);
ctx.fillStyle = 'black';
for (let x = 20; x < 380; x += 40) ctx.fillRect(x, 0, 20, 400);`;

/** How many dots of grey there are at each edge of `BARS`, across the middle of a screenshot. */
export async function blurIn(screenshot: Buffer) {
  const { data, info } = await sharp(screenshot)
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const start = Math.floor(info.height / 2) * info.width;
  const row = [...data.subarray(start, start + info.width)];
  expect(row.filter((level) => level < 8).length).toBeGreaterThan(info.width / 8);
  return row.filter((level) => level > 40 && level < 215).length / 18;
}
