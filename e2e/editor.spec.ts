import { expect, test } from './support/workspace-page';

const CONTEXT = "const ctx = document.querySelector('canvas').getContext('2d');\n";

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test('Tab passes the editor until one types, then indents, and Escape lets it pass again', async ({
  workspace,
  page,
}) => {
  await workspace.write('a = 1;');
  await workspace.button('Run').focus();
  await workspace.editor.focus();
  await page.keyboard.press('Tab');
  await expect(workspace.editor).not.toBeFocused();

  await workspace.editor.focus();
  await page.keyboard.type(' ');
  await page.keyboard.press('Tab');
  expect(await workspace.code()).toBe('  a = 1; ');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(workspace.editor).not.toBeFocused();
  expect(await workspace.code()).toBe('  a = 1; ');
});

test('suggestions cover own names, the canvas and Math, and Enter takes none unasked', async ({
  workspace,
  page,
}) => {
  const offered = (name: string) =>
    expect(page.getByRole('option', { name, exact: true })).toBeVisible();
  await workspace.write(`${CONTEXT}let radius = 1;\n`);
  await page.keyboard.type('rad');
  await offered('radius');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Math.');
  await offered('atan2');
  await page.keyboard.type('PI; ctx.fillT');
  await offered('fillText');
  await page.keyboard.press('Tab');
  expect(await workspace.code()).toContain('\nrad\nMath.PI; ctx.fillText');
});

test('help that was asked for with F1 comes, whatever the editor does meanwhile', async ({
  workspace,
  page,
}) => {
  await workspace.write('Math.random');
  await workspace.editor.evaluate((content) => {
    content.dispatchEvent(new KeyboardEvent('keydown', { key: 'F1' }));
    content.cmTile.view.dispatch({});
  });
  await expect(page.locator('.cm-tooltip-hover')).toContainText('Math.random');
});

test('a name has help under the pointer, and at the caret with F1', async ({ workspace, page }) => {
  await workspace.write(`${CONTEXT}ctx.fillRect(9, 9, 9, 9);\nlet n = Math.random`);
  await page.keyboard.press('F1');
  await expect(page.getByText('Gives a random number')).toBeVisible();
  await page.keyboard.press('Escape');
  await workspace.editor.getByText('fillRect').hover();
  await expect(page.getByText('ctx.fillRect(x, y, width, height);')).toBeVisible();
});

for (const [word, stages] of [
  ['にほん', ['に', 'にほ', 'にほん']],
  ['한글', ['ㅎ', '한', '한ㄱ', '한글']],
] as const) {
  test(`composing ${word} beside an error mark gives it once, and runs only at the end`, async ({
    workspace,
    page,
  }) => {
    await workspace.run("let n; if (n = 1) console.log(n + '');");
    await expect(page.locator('.cm-lintRange-warning')).toBeVisible();
    await expect(workspace.console).toHaveText('1');
    await workspace.editor.focus();
    await page.keyboard.press('End');
    for (let left = 0; left < 3; left++) await page.keyboard.press('ArrowLeft');

    await page.clock.install();
    const ime = await page.context().newCDPSession(page);
    for (const text of stages) {
      await ime.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await page.clock.runFor(1500);
      await workspace.started();
      await expect(workspace.console).toHaveText('1');
    }
    await ime.send('Input.insertText', { text: word });
    await expect(workspace.console).toHaveText(`1${word}`);
    expect(await workspace.code()).toBe(`let n; if (n = 1) console.log(n + '${word}');`);
  });
}

test("code is kept from the browser's translator", async ({ workspace }) => {
  await workspace.run('setinterval();');
  const translates = (element: HTMLElement) => element.translate;
  expect(await workspace.editor.evaluate(translates)).toBe(false);
  expect(await workspace.problems.locator('code').first().evaluate(translates)).toBe(false);
});

for (const width of [1366, 390]) {
  test(`a "Your turn" comment far down is in view on opening, ${width} pixels wide`, async ({
    workspace,
    page,
  }) => {
    await workspace.run(
      `${'// Read me.\n'.repeat(80)}// Your turn: here.\nconsole.log('saved');${'\n'.repeat(40)}`,
    );
    await expect(workspace.console).toHaveText('saved');
    await page.setViewportSize({ width, height: 768 });
    await page.reload();
    await expect(workspace.editor.getByText('Your turn: here.')).toBeInViewport();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}
