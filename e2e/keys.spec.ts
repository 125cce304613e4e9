import { HEARS_KEYS, notes } from './support/effects';
import { expect, test } from './support/time';

const WANTS_CLICK = 'Click the canvas so that it hears your keys';

test('Run gives a listening program the keys, and an edit does not', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  const badge = notes(workspace).getByText(WANTS_CLICK);
  await workspace.run("console.log('deaf');");
  await expect(workspace.button('Run')).toBeFocused();
  await expect(badge).toBeHidden();

  await workspace.write(HEARS_KEYS);
  await expect(badge).toBeVisible();
  await expect(workspace.editor).toBeFocused();
  for (const [key, run] of [
    ['a', () => page.keyboard.press('Control+Enter')],
    ['b', () => workspace.button('Run').click()],
    ['c', () => workspace.frame.click()],
  ]) {
    await run();
    await expect(badge).toBeHidden();
    await workspace.started();
    await page.keyboard.press(key);
    await expect(workspace.console).toContainText(`key ${key}`);
    await workspace.editor.click();
    await expect(badge).toBeVisible();
  }
});

test('Tab reaches the canvas from either side, and leaves it', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('playground/');
  await workspace.run(HEARS_KEYS);
  const host = page.locator('.stage-host');
  await expect(host).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Tab');
  await expect(time.slider).toBeFocused();
  await expect(host).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Shift+Tab');
  await expect(host).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Shift+Tab');
  await expect(workspace.editor).toBeFocused();
  await expect(host).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(host).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('k');
  await expect(workspace.console).toHaveText('key k');
});

test('an embed wants a click as it loads, and Run gives it the keys', async ({
  workspace,
  page,
}) => {
  await page.goto('embed/#aimed-shot');
  const badge = notes(workspace).getByText(WANTS_CLICK);
  await expect(badge).toBeVisible();
  await workspace.button('Run').click();
  await expect(badge).toBeHidden();
  await expect(workspace.frame).toBeFocused();
});

test('a program that is said to have the keys hears the very first one', async ({
  workspace,
  page,
}) => {
  // As in WebKit on a busy machine, where a key can overtake the page's messages.
  await page.addInitScript(() => {
    if (window !== top) return;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...args) {
      setTimeout(() => postMessage.apply(this, args), 300);
    };
  });
  await workspace.open('playground/');
  await workspace.write(HEARS_KEYS);
  await workspace.button('Run').click();
  await page.waitForFunction(() => document.querySelector('.has-keys'));
  await page.keyboard.press('a');
  await expect(workspace.console).toHaveText('key a');
});
