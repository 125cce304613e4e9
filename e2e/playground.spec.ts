import { BLUE, downloaded, drop, expectPixel, news, RED, square } from './support/import';
import { expect, Studio, test } from './support/studio';

const DRAWS_TILE = `const tile = new Image();
tile.onload = () => canvas.getContext('2d').drawImage(tile, 0, 0);
tile.src = 'tile.png';`;

const programs = (studio) => studio.page.getByRole('button', { name: /^My programs/ }).click();

test('programs are made, named, kept apart and deleted', async ({ studio, page }) => {
  await studio.open('playground/');
  await studio.run("console.log('one');");
  await programs(studio);
  await studio.button('New program').click();
  await expect(studio.button('My programs Program')).toBeVisible();
  await studio.run("console.log('two');");
  await programs(studio);
  await studio.button('Rename Program').click();
  await page.getByLabel('Name of the program').fill('<b>별</b>');
  await page.keyboard.press('Enter');
  await expect(studio.button('Rename <b>별</b>')).toBeVisible();
  await page.reload();
  await expect(studio.console).toHaveText('two');
  await programs(studio);
  await studio.button('Delete <b>별</b>').click();
  await studio.button('Delete for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await expect(studio.console).toHaveText('one');
});

test('files are added, renamed and removed, and a removal can be undone', async ({
  studio,
  page,
}) => {
  await studio.open('playground/');
  await studio.run('console.log(typeof helper);');
  await studio.button('Files').click();
  const name = page.getByLabel('New file');
  await name.fill('Main.js');
  await name.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('already has a file');
  await name.fill('ｈｅｌｐｅｒ');
  await name.press('Enter');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('helper.js');
  await studio.run('function helper() {}');
  await expect(studio.console).toHaveText('function');
  await studio.button('Files').click();
  await studio.button('Rename helper.js').click();
  await page.getByLabel('Name of the file').fill('tools');
  await page.keyboard.press('Enter');
  await studio.button('Remove tools.js').click();
  await expect(studio.console).toHaveText('undefined');
  await page.keyboard.press('Escape');
  await studio.button('Undo').click();
  await expect(studio.console).toHaveText('function');
});

test('a dropped picture loads by name, lasts, comes back from History, and cannot go in a link', async ({
  studio,
  page,
}) => {
  await studio.open('playground/');
  await studio.run(DRAWS_TILE);
  await drop(studio, { 'tile.png': await square('red') });
  await expectPixel(studio, 4, 4, RED);
  await drop(studio, { 'tile.png': await square('blue') });
  await expectPixel(studio, 4, 4, BLUE);
  await page.reload();
  await expectPixel(studio, 4, 4, BLUE);
  await studio.menu('History');
  await studio.button('Bring this back').click();
  await expectPixel(studio, 4, 4, RED);

  await studio.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('leaves out tile.png');
  await studio.open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(page.getByText('came without tile.png')).toBeVisible();
});

test('when storage is refused, the download holds the program and its picture', async ({
  studio,
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await studio.open('playground/');
  await drop(studio, { 'tiles.js': DRAWS_TILE, 'tile.png': await square('red') });
  await expect(news(studio)).toContainText('Opened “tiles”');
  await expectPixel(studio, 4, 4, RED);
  const { name, bytes } = await downloaded(studio, 'Download my work');

  const home = new Studio(await browser.newPage({ baseURL }));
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
