import { readFileSync } from 'node:fs';
import { drop, news } from './support/import';
import { expect, test } from './support/workspace-page';

const tabs = ({ page }) => page.getByRole('tab');
const lines = (workspace) => workspace.console.locator('p');
const logging = (...names) =>
  Object.fromEntries(names.map((name) => [name, `console.log('${name}');`]));

async function expectOrder(workspace, names) {
  await expect(tabs(workspace)).toHaveText(names);
  await expect(lines(workspace)).toHaveText(names);
}

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test('a later file can extend a class in an earlier one', async ({ workspace, page }) => {
  for (const [name, code] of [
    ['shape', 'class Shape { sides = 4; }'],
    ['cat', 'class Cat extends Shape {}'],
  ]) {
    await workspace.button('Files').click();
    await page.getByLabel('New file').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('tab', { selected: true })).toHaveText(`${name}.js`);
    await workspace.write(code);
  }
  await page.getByRole('tab', { name: 'main.js' }).click();
  await workspace.run('console.log(new Cat().sides);');
  await expect(workspace.console).toHaveText('4');
  await expect(tabs(workspace)).toHaveText(['shape.js', 'cat.js', 'main.js']);
});

test('the order is changed by keyboard, undone, kept and shared', async ({ workspace, page }) => {
  await drop(workspace, logging('main.js', 'a.js', 'b.js'));
  await expectOrder(workspace, ['a.js', 'b.js', 'main.js']);
  await workspace.button('Files').click();
  await workspace.button('Move a.js down').press('Enter');
  await expectOrder(workspace, ['b.js', 'a.js', 'main.js']);
  await page.keyboard.press('Enter');
  await expectOrder(workspace, ['b.js', 'main.js', 'a.js']);
  await expect(workspace.button('Move a.js down')).toBeFocused();
  await page.keyboard.press('Escape');
  await workspace.button('Undo').click();
  await expectOrder(workspace, ['a.js', 'b.js', 'main.js']);

  await workspace.menu('History');
  await workspace.button('Bring this back').click();
  await expectOrder(workspace, ['b.js', 'main.js', 'a.js']);
  await workspace.reload();
  await expectOrder(workspace, ['b.js', 'main.js', 'a.js']);
  await workspace.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#/);
  await workspace.open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expectOrder(workspace, ['b.js', 'main.js', 'a.js']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the order is changed by touch', async ({ workspace }) => {
    await drop(workspace, logging('a.js', 'main.js'));
    await expect(news(workspace)).toContainText('Opened');
    await workspace.button('Files').tap();
    await workspace.button('Move main.js up').tap();
    await expect(workspace.page.locator('.file-tabs button')).toHaveText(['main.js', 'a.js']);
  });
});

test('loose scripts are ordered by what they need, even the main one', async ({ workspace }) => {
  await drop(workspace, {
    'kitten.js': 'class Kitten extends Cat {} console.log(new Kitten().sides);',
    'cat.js': 'class Cat extends Shape {}',
    'main.js': 'class Shape { sides = 4; }',
  });
  await expect(workspace.console).toHaveText('4');
  await expect(tabs(workspace)).toHaveText(['main.js', 'cat.js', 'kitten.js']);
});

test('a page’s tags decide the order, as they did in version 1, and Files says so', async ({
  workspace,
  page,
}) => {
  const { texts, order } = JSON.parse(readFileSync('test-support/fixtures/order-v1.json')).at(-1);
  const run = order.filter((name) => !name.includes('#'));
  await drop(workspace, { ...texts, ...logging('a.js', 'b.js', 'c.js', 'd.js') });
  await expect(lines(workspace)).toHaveText(run);
  await expect(tabs(workspace)).toHaveText([...run, 'b.js', 'index.html']);
  await workspace.button('Files').click();
  await expect(page.getByRole('dialog')).toContainText('tags in index.html decide');
  await expect(page.getByRole('button', { name: /^b\.js No tag names it/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Move/ })).toHaveCount(0);
});
