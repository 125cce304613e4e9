import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { axeFindings, PHONE, sidewaysFindings, translatableCode, ZOOMED } from './support/audits';
import { RIGHT } from './support/classroom';
import { ROUTES, Tour } from './support/tour';
import { expect, test } from './support/workspace-page';

const STEP = 'lessons/bouncing-ball/#if';

test('a lesson and its dialogs pass axe, and keep code from a translator', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const inspect = async (scene: string) => {
    expect([...(await axeFindings(page)), ...(await translatableCode(page))], scene).toEqual([]);
  };
  await ROUTES.learning(new Tour(page, 'en', inspect));
});

/** The focused element's tag, unless it is on the screen with nothing over it and a ring round it. */
function unseenFocus() {
  const focused = document.activeElement;
  if (focused.matches('iframe, .cm-content')) return undefined;
  const { x, y, width, height } = focused.getClientRects()[0];
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  const isSeen = focused.contains(top) && getComputedStyle(focused).outlineStyle !== 'none';
  return isSeen ? undefined : focused.cloneNode().outerHTML;
}

/** The key that leads from the focus to `target` without leaving the page, until it is there. */
function keyTowards(target: Element) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const isPast = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isPast ? 'Shift+Tab' : 'Tab';
}

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    const key = await target.evaluate(keyTowards);
    if (!key) return;
    await page.keyboard.press(key);
    // The canvas has a process of its own, and the focus takes a moment to cross to it.
    await expect.poll(() => page.evaluate(unseenFocus)).toBeUndefined();
  }
  throw new Error(`Tab never reached ${target}`);
}

for (const [name, viewport] of Object.entries({
  'on a laptop': undefined,
  'at 200% zoom': ZOOMED,
})) {
  test(`a step can be done by keyboard alone ${name}`, async ({ workspace, page }) => {
    if (viewport) await page.setViewportSize(viewport);
    const use = async (target: Locator) => {
      await tabTo(page, target);
      await page.keyboard.press('Enter');
    };
    const next = page.getByRole('link', { name: 'Next', exact: true });
    await page.goto('lessons/bouncing-ball/');
    await expect(page.locator('.cm-content')).toBeAttached();
    await use(workspace.button('Skip to the code'));
    await expect(workspace.editor).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(RIGHT);
    await page.keyboard.press('Escape');
    await use(workspace.button('Pause'));
    await expect(workspace.frame).toBeInViewport({ ratio: 0.99 });
    expect(await sidewaysFindings(page)).toEqual([]);

    await use(workspace.button('Skip to the content'));
    await expect(page.getByRole('heading', { name: 'Only if' })).toBeFocused();
    await use(workspace.button('Check'));
    // The goals may pass by themselves first. Only the check that was asked for moves the focus.
    await expect(next).toBeFocused();
    await expect(workspace.goals).toContainText(['Passed']);
    await use(workspace.button('Solution'));
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(workspace.button('Solution')).toBeFocused();
    await use(next);
    await expect(page.getByRole('heading', { name: 'The edge of the ball' })).toBeFocused();
  });
}

/** Gives a function that takes what has been put into live regions since it was last called. */
async function listen(page: Page) {
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const holder = target instanceof Element ? target : target.parentElement;
        const region = holder?.closest('[aria-live], [role=status], [role=alert], [role=log]');
        if (!region?.checkVisibility() || region.ariaLive === 'off') continue;
        for (const node of type === 'characterData' ? [target] : addedNodes) {
          if (node.textContent.trim()) heard.push(node.textContent);
        }
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate<string[]>('heard');
}

test('results and errors are announced once, and nothing else is', async ({ workspace, page }) => {
  await workspace.open(STEP);
  const heard = await listen(page);
  const expected = [];
  const expectNews = async (...news: string[]) => {
    expected.push(...news.map((words) => expect.stringContaining(words)));
    await expect.poll(heard).toEqual(expected);
  };
  for (let presses = 0; presses < 2; presses++) {
    await workspace.button('Check').click();
    await expectNews('0 of 1 done', 'still jumps to the other side');
  }
  await page.setViewportSize(PHONE);
  await workspace.button('Code').click();
  await workspace.write(RIGHT);
  await expectNews('All done');
  await workspace.write(`console.log('one');\n${RIGHT}`);
  await expectNews('one');
  await workspace.write(`console.log('one');\nconsole.log('two');\n${RIGHT}`);
  await expectNews('two');
  expect((await heard()).at(-1)).toBe('two');
  await workspace.write(`setInterval(() => console.log('chatter'), 1000 / 60);\n${RIGHT}`);
  await expect.poll(() => workspace.console.getByText('chatter').count()).toBeGreaterThan(60);
  await workspace.write(`let = ;\n${RIGHT}`);
  await expectNews('Problem on line 1');
});

/** How far apart the lightest and darkest parts of an element are, from 0 to 255. */
async function contrastIn(part: Locator) {
  const { min, max } = (
    await sharp(
      await sharp(await part.screenshot())
        .greyscale()
        .toBuffer(),
    ).stats()
  ).channels[0];
  return max - min;
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`figures, icons, signs and the canvas show in ${colorScheme} forced colours`, async ({
    workspace,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, forcedColors: 'active' });
    await workspace.open('lessons/seek/#steer');
    await workspace.button('Tools').click();
    const slow = workspace.button('Slow');
    const background = () => slow.evaluate((button) => getComputedStyle(button).backgroundColor);
    const released = await background();
    await slow.click();
    await expect.poll(background).not.toBe(released);

    await workspace.write(
      "document.querySelector('canvas').getContext('2d').fillRect(0, 0, 99, 99);\noops();",
    );
    await workspace.button('Run').click();
    await expect(workspace.problems).toContainText('line 2');
    for (const selector of [
      '.current .diagram text',
      '.icon-reset',
      '.icon-play',
      '.brand svg',
      '.problem-sign',
    ]) {
      expect(await contrastIn(page.locator(selector).first()), selector).toBeGreaterThan(120);
    }
    await workspace.run(
      "document.querySelector('canvas').getContext('2d').fillRect(0, 0, 99, 99);\nconsole.log('black');",
    );
    await expect(workspace.console).toHaveText('black');
    await expect.poll(() => contrastIn(workspace.frame)).toBe(255);
  });
}
