import type { Browser, Frame, Page } from 'playwright-core';

/**
 * Gives `window.nextFirstFrame()`, and `firstFrameAt` for the page's load. In Fledge a first frame
 * counts once it is on the stage; in the peer, once it is drawn.
 */
const WATCH_FIRST_FRAMES = `if (window === top) {
  let waiting = [];
  const tell = () => waiting.splice(0).forEach((resolve) => resolve(performance.now()));
  window.nextFirstFrame = () => new Promise((resolve) => waiting.push(resolve));
  window.firstFrameAt = nextFirstFrame();
  addEventListener('message', ({ data }) => {
    if (data === 'first frame' && document.querySelector('playground-ide')) tell();
  });
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches('iframe[title=Canvas]'))) tell();
  }).observe(document, { subtree: true, attributeFilter: ['title'] });
}`;

/** Opens a page in a fresh profile, waits for its first frame, and closes it after `work`. */
export async function withPage<T>(
  browser: Browser,
  url: string,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await page.addInitScript(WATCH_FIRST_FRAMES);
    await page.goto(url, { waitUntil: 'commit' });
    await page.evaluate('firstFrameAt');
    return await work(page);
  } finally {
    await page.close();
  }
}

export async function canvasFrame(page: Page): Promise<Frame> {
  const frame = await (await page.waitForSelector('iframe[title=Canvas]')).contentFrame();
  if (!frame) throw new Error('The canvas has no frame.');
  return frame;
}

/** Waits until the editor and the compilers that load late have stopped working. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.cm-content');
  await page.waitForTimeout(6000);
}

/** An expression that adds a comment to the open file, so that it must be compiled again. */
export const EDIT = `document.querySelector('.cm-content').cmTile.view.dispatch({
  changes: { from: 0, insert: '// ' + Math.random() + '\\n' },
})`;

export const PRESS_RUN = `[...document.querySelectorAll('button')].find((b) => b.textContent === 'Run').click()`;
