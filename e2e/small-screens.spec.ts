import { LANGUAGES } from '../src/i18n/language';
import { siteText } from '../src/i18n/site';
import { axeFindings, PHONE, sidewaysFindings, TABLET, TABLET_ON_ITS_SIDE } from './support/audits';
import { expect, type Studio, test } from './support/studio';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

async function startEditing(studio: Studio) {
  await studio.page.goto('lessons/bouncing-ball/#if');
  await expect(studio.page.getByRole('heading', { name: 'Only if' })).toBeInViewport();
  await expect(studio.frame).toBeInViewport({ ratio: 0.99 });
  await studio.button('Code').tap();
  await studio.editor.focus();
  await studio.page.keyboard.press('ControlOrMeta+End');
}

/** The canvas, Run, the caret's line and the symbols are all above `bottom`, and large enough to use. */
async function expectRoomToEdit(studio: Studio, bottom: number) {
  const { page } = studio;
  await expect(async () => {
    const [canvas, editor, line, ...others] = await Promise.all(
      [
        studio.frame,
        page.locator('.editor'),
        page.locator('.cm-activeLine'),
        studio.button('Run'),
        studio.button(';'),
      ].map((part) => part.boundingBox()),
    );
    for (const { y, height } of [canvas, editor, ...others]) {
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThanOrEqual(bottom);
    }
    expect(canvas.height).toBeGreaterThan(130);
    expect(editor.height).toBeGreaterThan(130);
    expect(line.y).toBeGreaterThanOrEqual(editor.y);
    expect(line.y + line.height / 2).toBeLessThan(editor.y + editor.height);
  }).toPass({ timeout: 20_000 });
  expect(await sidewaysFindings(page)).toEqual([]);
}

for (const { width, height } of [PHONE, TABLET, TABLET_ON_ITS_SIDE]) {
  test(`at ${width} × ${height} the canvas stays in view while a keyboard takes half the height`, async ({
    studio,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await startEditing(studio);
    await expectRoomToEdit(studio, height);
    const before = await page.locator('.editor').boundingBox();
    await page.setViewportSize({ width, height: height / 2 });
    await expectRoomToEdit(studio, height / 2);
    expect((await page.locator('.editor').boundingBox()).width).toBe(before.width);
    await page.setViewportSize({ width, height });
    await expect(studio.button('Lesson')).toBeVisible();
  });
}

test('the canvas stays in view when the keyboard lies over the page, as in Safari', async ({
  studio,
  page,
}) => {
  await startEditing(studio);
  await expect(studio.button(';')).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 422 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expectRoomToEdit(studio, 422);
});

test('symbols are typed at the caret, and the editor keeps the focus', async ({ studio, page }) => {
  await studio.open('playground/');
  await studio.write('console.log');
  await studio.editor.evaluate((editor) =>
    editor.addEventListener('blur', () => {
      window.blurred = true;
    }),
  );
  await studio.button('(').tap();
  await page.keyboard.type('1');
  await studio.button('More symbols').tap();
  await studio.button('<').tap();
  await studio.button('More symbols').tap();
  await page.keyboard.type('2');
  await studio.button(')').tap();
  await expect(studio.console).toHaveText('true');
  expect(await page.evaluate('window.blurred')).toBeUndefined();
  expect(await axeFindings(page)).toEqual([]);

  // Quick typing is undone as one. Moving the caret starts a new undo, whatever the pace.
  await page.keyboard.press('Home');
  await studio.button(';').tap();
  expect(await studio.code()).toBe(';console.log(1<2)');
  await studio.button('More symbols').tap();
  await studio.button('Undo').tap();
  expect(await studio.code()).toBe('console.log(1<2)');
});

test('a symbol in the middle of composing keeps the word, once', async ({ studio, page }) => {
  await studio.open('playground/');
  await studio.write("console.log('");
  const ime = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    ime.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  for (const text of ['に', 'にほん']) await compose(text);
  await studio.button('+').tap();
  for (const text of ['ㅎ', '한']) await compose(text);
  for (const symbol of "')") await studio.button(symbol).tap();
  await expect(studio.console).toHaveText('にほん+한');
  await expect(studio.editor).toBeFocused();
});

test('turning a tablet upright keeps an open dialog, and the open file’s tab, in view', async ({
  studio,
  page,
}) => {
  await page.setViewportSize({ width: TABLET.height, height: TABLET.width });
  await studio.open('lessons/seek/#steer');
  await studio.button('Share').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.setViewportSize(PHONE);
  await studio.button('Close').tap();
  await expect(page.getByRole('tab', { selected: true })).toBeInViewport({ ratio: 0.99 });
});

test('the score shows while the goals are out of sight', async ({ studio, page }) => {
  await startEditing(studio);
  await studio.replace('x = 0;\n  }', 'vx = -vx;\n  }');
  await expect(page.locator('.pane-switch')).toContainText('All done');
});

test('the header fits in each language, and its menu leads everywhere', async ({ page }) => {
  for (const language of LANGUAGES) {
    const text = siteText(language);
    await page.goto(`${language === 'en' ? '' : `${language}/`}lessons/seek-in-p5/`);
    await page.getByLabel(text.menu, { exact: true }).tap();
    expect(await sidewaysFindings(page)).toEqual([]);
    const links = page.getByRole('navigation', { name: text.siteNavigation }).getByRole('link');
    await expect(links).toHaveText([text.search, text.playground, text.teach, text.progress]);
  }
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('there is no row of symbols', async ({ studio }) => {
    await studio.open('playground/');
    await studio.run("console.log('ready');");
    await expect(studio.console).toHaveText('ready');
    await expect(studio.button(';')).toHaveCount(0);
  });
});
