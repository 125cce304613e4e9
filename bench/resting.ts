import type { Browser, Page } from 'playwright-core';
import type { Figures } from './figures';
import { settled, withPage } from './pages';
import { originOf } from './sites';

const WATCH_MS = 5000;

/** The share of one core that the browser's page and sandbox processes use. */
async function cpuShare(browser: Browser, page: Page): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<number> =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await page.waitForTimeout(2000);
  const before = await seconds();
  await page.waitForTimeout(WATCH_MS);
  return `${((((await seconds()) - before) * 1e5) / WATCH_MS).toFixed(1)}% of a core`;
}

export function benchResting(browser: Browser, flocks: number): Promise<Figures> {
  return withPage(browser, `${originOf(flocks)}/lessons/boids-500/`, async (page) => {
    await settled(page);
    const playing = await cpuShare(browser, page);
    await page.evaluate("document.body.style.marginTop = '200vh'");
    const offScreen = await cpuShare(browser, page);
    await page.evaluate("document.body.style.marginTop = ''");
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    return {
      'CPU, playing': playing,
      'CPU, off screen': offScreen,
      'CPU, paused': await cpuShare(browser, page),
    };
  });
}
