import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { BLUE, downloaded, drop, expectPixel, news, RED, square } from './support/import';
import { expect, test } from './support/workspace-page';

/** Longer than all of a program's tabs may be. */
const LIBRARY = `/*! Physics | MIT License */
window.Physics = { fall: (body) => body.y + 1 };
${'// A line of its manual.\n'.repeat(25_000)}`;

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test('a game of 500 files runs, is listed by folder, and goes out and in again', async ({
  workspace,
  page,
}) => {
  test.slow();
  const [red, blue] = [await square('red'), await square('blue')];
  const sprites = Array.from({ length: 249 }, (_, at) => [
    [`Game/cat/${at}.png`, red],
    [`Game/dog/${at}.png`, blue],
  ]).flat();
  const zip = zipSync({
    'Game/main.js': strToU8(`for (const [x, kind] of ['cat', 'Dog'].entries()) {
      const image = new Image();
      image.onload = () => canvas.getContext('2d').drawImage(image, x * 8, Physics.fall({ y: 0 }));
      image.src = kind + '/248.png';
    }`),
    'Game/physics.js': strToU8(LIBRARY),
    ...Object.fromEntries(sprites),
  });
  await drop(workspace, { 'Game.zip': zip });
  await expect(news(workspace)).toContainText('Opened “Game”');
  await workspace.started();
  await expectPixel(workspace, 4, 4, RED);
  await expectPixel(workspace, 12, 4, BLUE);
  await expect(page.getByRole('tab')).toHaveText(['main.js']);

  await workspace.button('Files').click();
  await expect(page.locator('.folder summary')).toHaveText(['cat/ 249 files', 'dog/ 249 files']);
  await page.getByLabel('New file').fill('more');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('up to 500 files');
  await page.getByLabel('Find a file').fill('DOG/248');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^dog\/248\.png/]);
  await page.keyboard.press('Escape');

  await workspace.button('Export').click();
  const { bytes } = await downloaded(workspace, 'Save zip');
  await page.keyboard.press('Escape');
  await drop(workspace, { 'Again.zip': bytes });
  await expect(news(workspace)).toContainText('Opened “Again”');
  await workspace.started();
  await expectPixel(workspace, 12, 4, BLUE);

  await workspace.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText(
    /with the code: physics\.js, .* 493 more files/,
  );
});

test('a library has no tab, can be given one if it fits, and keeps its place', async ({
  workspace,
  page,
}) => {
  await drop(workspace, {
    'main.js': 'console.log(mine, Physics.fall({ y: 1 }));',
    'mine.min.js': "var mine = 'mine';",
    'physics.js': LIBRARY,
  });
  await expect(workspace.console).toHaveText('mine 2');
  await expect(news(workspace)).toContainText('library, with no tab: physics.js and mine.min.js');
  await workspace.button('Files').click();
  await workspace.button('Give it a tab physics.js').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('up to 500 kB');
  await workspace.button('Give it a tab mine.min.js').click();
  await expect(page.getByRole('tab')).toHaveText(['mine.min.js', 'main.js']);
  await workspace.button('Make it a library mine.min.js').click();
  await expect(page.getByRole('tab')).toHaveText(['main.js']);
  await workspace.button('Move physics.js down').click();
  await workspace.button('Move physics.js down').click();
  await expect(workspace.problems).toContainText('Physics');
  await page.keyboard.press('Escape');
  await workspace.button('Undo').click();
  await expect(workspace.console).toHaveText('mine 2');
  await workspace.reload();
  await expect(workspace.console).toHaveText('mine 2');
});

test('zips from Windows keep their names, in the browser’s own code pages', async ({
  workspace,
  page,
}) => {
  await drop(workspace, { 'a.zip': readFileSync('test-support/fixtures/zips/windows-cp932.zip') });
  await expect(news(workspace)).toContainText(/Opened.*Not UTF-8 text.*readme\.txt/);
  await workspace.button('Files').click();
  await expect(workspace.button('Rename 表.png')).toBeVisible();
  await page.keyboard.press('Escape');

  // Only Windows's extension of EUC-KR has this syllable, and Node lacks that.
  const code = "fetch('똠.map').then((file) => file.text()).then(console.log);";
  const zip = Buffer.from(zipSync({ 'main.js': strToU8(code), '~~.map': strToU8('level') }));
  const korean = Buffer.from(zip.toString('latin1').replaceAll('~~.', '\x8c\x63.'), 'latin1');
  await drop(workspace, { 'b.zip': korean });
  await expect(workspace.console).toHaveText('level');
});
