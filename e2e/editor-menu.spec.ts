import { expect, test } from './support/workspace-page';

const toast = (page) => page.locator('.toast');
const selected = (workspace) =>
  workspace.editor.evaluate(({ cmTile: { view } }) => {
    const { from, to } = view.state.selection.main;
    return [from, to];
  });

test('find and replace work by keyboard, and Escape then Tab still leaves', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.write('let x = 1;\nlet max = x; // X\n');
  await page.keyboard.press('ControlOrMeta+f');
  const bar = page.getByRole('search');
  const field = bar.getByRole('textbox', { name: 'Find' });
  await expect(field).toBeFocused();
  await page.keyboard.type('x');
  await expect(bar.getByRole('status')).toHaveText('1 / 4');
  await page.keyboard.press('Shift+Enter');
  await expect(bar.getByRole('status')).toHaveText('4 / 4');
  await bar.getByRole('button', { name: 'Whole words only' }).click();
  await bar.getByRole('button', { name: 'Match capital letters' }).click();
  await expect(bar.getByRole('status')).toHaveText('1 / 2');

  // An input method's own Enter and Escape do nothing here.
  const replacement = bar.getByRole('textbox', { name: 'Replace with' });
  await replacement.focus();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'よこ', selectionStart: 2, selectionEnd: 2 });
  for (const key of ['Enter', 'Escape'])
    await replacement.dispatchEvent('keydown', { key, isComposing: true });
  await input.send('Input.insertText', { text: '横' });
  await expect(replacement).toHaveValue('横');
  expect(await workspace.code()).toContain('let x');

  await workspace.button('Replace all').click();
  expect(await workspace.code()).toBe('let 横 = 1;\nlet max = 横; // X\n');
  await expect(bar.getByRole('status')).toHaveText('None');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await workspace.code()).toBe('let x = 1;\nlet max = x; // X\n');

  await page.keyboard.press('Escape');
  await expect(bar).toHaveCount(0);
  await expect(workspace.editor).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(workspace.editor).not.toBeFocused();
});

test('a Predict can be searched before its guess, but not replaced in, tidied or copied', async ({
  workspace,
  page,
}) => {
  await workspace.open('practice/hello-world/');
  await expect(workspace.button('Run')).toBeDisabled();
  await page.getByLabel('More', { exact: true }).click();
  await expect(page.locator('.code-pane .menu[open] button')).toHaveText([
    'Find',
    'History',
    'Keyboard shortcuts',
  ]);
  await workspace.button('Find').click();
  await expect(page.getByRole('search').getByRole('textbox')).toHaveCount(1);
});

test('Ctrl+S is answered from the text and the canvas, in any layout, and never reaches the browser', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(
    "addEventListener('keydown', (e) => e.key === 's' && console.log(e.defaultPrevented));",
  );
  const press = { key: 'ы', code: 'KeyS', ctrlKey: true, bubbles: true, cancelable: true };
  const goesOn = (init) => document.body.dispatchEvent(new KeyboardEvent('keydown', init));
  expect(await page.evaluate(goesOn, press)).toBe(false);
  await expect(toast(page)).toContainText('Saved');
  await toast(page).evaluate((shown) => shown.remove());

  await workspace.canvas.click();
  await page.keyboard.press('Meta+s');
  await expect(workspace.console).toHaveText('true');
  await expect(toast(page)).toContainText('Saved');
});

test('Ctrl+S and Copy tell the truth while storage refuses, and once it works again', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/hello-world/');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isFull) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await workspace.write('// mine');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(toast(page)).toContainText('Not saved');
  await workspace.menu('Copy to my playground');
  await expect(page.getByRole('dialog')).toContainText('No copy was made');
  await page.keyboard.press('Escape');

  await page.evaluate('isFull = false');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(toast(page)).toContainText('Saved in this browser');
  await page.reload();
  await expect(workspace.editor).toHaveText('// mine');
});

test('Ctrl+S says that an embed and a shared program are not saved', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).first().inputValue();
  await workspace.open(`shared/${new URL(link).hash}`);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(toast(page)).toContainText('not saved. To keep them, copy');

  await page.goto('licences.txt');
  await page.evaluate(() => {
    const src = 'embed/#hello-world';
    document.body.replaceChildren(
      Object.assign(document.createElement('iframe'), { src, width: 900, height: 500 }),
    );
  });
  const embed = page.locator('iframe').contentFrame();
  await embed.locator('.cm-content').press('ControlOrMeta+s');
  await expect(toast(embed)).toHaveText('Changes made here are not saved.');
});

test('Tidy is one undo, keeps the caret, and fetches only what the file needs', async ({
  workspace,
  page,
}) => {
  const parts = new Set();
  page
    .context()
    .on('request', (request) => parts.add(/prettier-([a-z]+)/.exec(request.url())?.[1]));
  await workspace.open('playground/');
  const untidy = 'function f( ){\nconsole.log("a"+size)}';
  await workspace.write(untidy);
  for (const _ of 'ze)}') await page.keyboard.press('ArrowLeft');
  expect([...parts]).toEqual([undefined]);
  await workspace.menu('Tidy');
  await expect(toast(page)).toHaveText('Tidied.');
  const tidy = "function f() {\n  console.log('a' + size);\n}\n";
  expect(await workspace.code()).toBe(tidy);
  expect(await selected(workspace)).toEqual([tidy.indexOf('ze'), tidy.indexOf('ze')]);
  expect([...parts].sort()).toEqual(['core', 'scripts', undefined]);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await workspace.code()).toBe(untidy);

  await workspace.write('f( );\nlet x = ;');
  await page.keyboard.press('Shift+Alt+F');
  await expect(toast(page)).toContainText('a mistake on line 2');
  expect(await workspace.code()).toBe('f( );\nlet x = ;');
});

test('Tidy says when it cannot be fetched, and leaves code that was edited meanwhile', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.write('let a=1');
  const context = page.context();
  await context.route('**/prettier-scripts*', (route) => route.abort(), { times: 1 });
  await workspace.menu('Tidy');
  await expect(page.locator('#download-failed')).toBeVisible();
  await expect(toast(page)).toHaveCount(0);

  const held = new Promise((hold) => context.route('**/prettier-scripts*', hold, { times: 1 }));
  await workspace.menu('Tidy');
  const route = await held;
  await page.keyboard.type('2');
  await route.continue();
  await expect(toast(page)).toContainText('The code changed');
  expect(await workspace.code()).toBe('let a=12');
  await workspace.menu('Tidy');
  await expect(workspace.editor).toHaveText('let a = 12;');
});

test('the list of keys is a Mac’s on a Mac, and its keys work', async ({ workspace, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  await workspace.open('playground/');
  await workspace.menu('Keyboard shortcuts');
  const keysFor = async (action) => {
    const row = page
      .locator('.key-list > div')
      .filter({ has: page.getByText(action, { exact: true }) });
    const keys = await row.locator('kbd').allTextContents();
    return keys
      .join('+')
      .replace('⌘', 'Meta')
      .replace('Option', 'Alt')
      .replace(/\+([A-Z])$/, '+Key$1');
  };
  await expect(page.getByRole('dialog')).toContainText('Esc then Tab');
  const actions = [
    'Turn lines into comments, or back',
    'Undo',
    'Redo',
    'Suggest a name',
    'Find and replace',
  ];
  const [comment, undo, redo, suggest, find] = await Promise.all(actions.map(keysFor));
  await page.keyboard.press('Escape');
  await workspace.editor.fill('Math.');
  await page.keyboard.press(comment);
  await expect(workspace.editor).toHaveText('// Math.');
  await page.keyboard.press(undo);
  await expect(workspace.editor).not.toHaveText('// Math.');
  await page.keyboard.press(redo);
  await expect(workspace.editor).toHaveText('// Math.');
  await page.keyboard.press(comment);
  await page.keyboard.press(suggest);
  await expect(page.getByRole('listbox', { name: 'Suggestions' })).toBeVisible();
  await page.keyboard.press(find);
  await expect(page.getByRole('search')).toBeVisible();
});
