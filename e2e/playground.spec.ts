import { BLUE, downloaded, drop, expectPixel, news, RED, square } from './support/import';
import { expect, test, WorkspacePage } from './support/workspace-page';

const DRAWS_TILE = `const tile = new Image();
tile.onload = () => canvas.getContext('2d').drawImage(tile, 0, 0);
tile.src = 'tile.png';`;

const programs = (workspace) =>
  workspace.page.getByRole('button', { name: /^My programs/ }).click();

test('programs are made, named, kept apart and deleted', async ({ workspace, page }) => {
  await workspace.open('playground/');
  await workspace.run("console.log('one');");
  await programs(workspace);
  await workspace.button('New program').click();
  await expect(workspace.button('My programs Program')).toBeVisible();
  await workspace.run("console.log('two');");
  await programs(workspace);
  await workspace.button('Rename Program').click();
  await page.getByLabel('Name of the program').fill('<b>별</b>');
  await page.keyboard.press('Enter');
  await expect(workspace.button('Rename <b>별</b>')).toBeVisible();
  await page.reload();
  await expect(workspace.console).toHaveText('two');
  await programs(workspace);
  await workspace.button('Delete <b>별</b>').click();
  await workspace.button('Delete for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await expect(workspace.console).toHaveText('one');
});

test('files are added, renamed and removed, and a removal can be undone', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run('console.log(typeof helper);');
  await workspace.button('Files').click();
  const name = page.getByLabel('New file');
  await name.fill('Main.js');
  await name.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('already has a file');
  await name.fill('ｈｅｌｐｅｒ');
  await name.press('Enter');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('helper.js');
  await workspace.run('function helper() {}');
  await expect(workspace.console).toHaveText('function');
  await workspace.button('Files').click();
  await workspace.button('Rename helper.js').click();
  await page.getByLabel('Name of the file').fill('tools');
  await page.keyboard.press('Enter');
  await workspace.button('Remove tools.js').click();
  await expect(workspace.console).toHaveText('undefined');
  await page.keyboard.press('Escape');
  await workspace.button('Undo').click();
  await expect(workspace.console).toHaveText('function');
});

test('a dropped picture loads by name, lasts, and comes back from History', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(DRAWS_TILE);
  await drop(workspace, { 'tile.png': await square('red') });
  await expectPixel(workspace, 4, 4, RED);
  await drop(workspace, { 'tile.png': await square('blue') });
  await expectPixel(workspace, 4, 4, BLUE);
  await page.reload();
  await expectPixel(workspace, 4, 4, BLUE);
  await workspace.menu('History');
  await workspace.button('Bring this back').click();
  await expectPixel(workspace, 4, 4, RED);
});

test('when storage is refused, the download holds the program and its picture', async ({
  workspace,
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await workspace.open('playground/');
  await drop(workspace, { 'tiles.js': DRAWS_TILE, 'tile.png': await square('red') });
  await expect(news(workspace)).toContainText('Opened “tiles”');
  await expectPixel(workspace, 4, 4, RED);
  const { name, bytes } = await downloaded(workspace, 'Download my work');

  const home = new WorkspacePage(await browser.newPage({ baseURL }));
  await home.page.goto('progress/');
  await home.page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: bytes });
  await expect(home.page.getByText(/^Loaded/)).toBeVisible();
  await home.open('playground/');
  await programs(home);
  await home.page.getByRole('button', { name: /^tiles/ }).click();
  await expectPixel(home, 4, 4, RED);
  await home.page.close();
});
