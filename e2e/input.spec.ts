import { expect, test, WorkspacePage } from './support/workspace-page';

const LOGS_POINTER = `canvas.width = 800; canvas.height = 600;
canvas.getContext('2d').fillRect(0, 0, 800, 600);
canvas.addEventListener('pointerdown', (e) => console.log(e.pointerType, e.offsetX, e.offsetY));
console.log('ready');`;

for (const [name, options] of Object.entries({
  'a laptop': {},
  'a dense, zoomed screen': { deviceScaleFactor: 2, viewport: { width: 911, height: 512 } },
  'a phone': { hasTouch: true, deviceScaleFactor: 3, viewport: { width: 390, height: 844 } },
})) {
  test(`on ${name}, the pointer lands where it points on a scaled canvas`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ baseURL, ...options });
    const workspace = new WorkspacePage(page);
    await workspace.open('playground/');
    await workspace.run(LOGS_POINTER);
    await expect(workspace.console).toHaveText('ready');
    const box = await workspace.frame.boundingBox();
    const place = [box.x + box.width * 0.75, box.y + box.height * 0.25];
    await (options.hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
    await expect(workspace.console).toContainText(options.hasTouch ? 'touch' : 'mouse');
    const [, x, y] = (await workspace.console.locator('p').last().textContent()).split(' ');
    expect(Math.hypot(x - 600, y - 150)).toBeLessThan(5);
    await page.close();
  });
}

test('the first click reaches a new program once the screen is no longer busy', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(LOGS_POINTER);
  const { x, y, width, height } = await workspace.frame.boundingBox();
  for (let run = 0; run < 8; run++) {
    // This waits in the page, so that the click comes as soon as it may.
    await workspace.button('Run').evaluate(async (button: HTMLElement) => {
      const old = document.querySelector('iframe[title]');
      button.click();
      const shown = () => document.querySelector('.screen:not([aria-busy=true]) iframe[title]');
      while ([null, old].includes(shown())) await new Promise((later) => setTimeout(later));
    });
    await page.mouse.click(x + width * 0.75, y + height * 0.25);
    await expect(workspace.console).toContainText('mouse');
  }
});

test('keys reach the program by their place on the keyboard, and scroll nothing', async ({
  workspace,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 250 });
  await workspace.open('playground/');
  await workspace.run(
    "addEventListener('keydown', (e) => console.log(e.code, '[' + e.key + ']'));\nconsole.log('ready');",
  );
  await expect(workspace.console).toHaveText('ready');
  await workspace.frame.focus();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  const korean = { type: 'rawKeyDown', key: 'ㅈ', code: 'KeyW', windowsVirtualKeyCode: 229 };
  await (await page.context().newCDPSession(page)).send('Input.dispatchKeyEvent', korean);
  await expect(workspace.console.locator('p')).toHaveText([
    'ready',
    'ArrowDown [ArrowDown]',
    'Space [ ]',
    'KeyW [w]',
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight > innerHeight)).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});
