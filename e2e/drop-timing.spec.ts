import { drop, expectPixel, GREEN, news, square } from './support/import';
import { expect, test } from './support/workspace-page';

const pageWith = (picture: string) =>
  `<canvas></canvas>${picture}<script>document.querySelector('canvas').getContext('2d').drawImage(document.images[0], 0, 0); console.log('drawn')</script>`;

/** Gives the page `release()`, and `released`, which waits for it. */
const addGate = (page) =>
  page.addInitScript(() => {
    window.released = new Promise((resolve) => {
      window.release = resolve;
    });
  });

async function expectFiles(workspace, names: string[]) {
  await workspace.button('Files').click();
  await expect(workspace.page.getByRole('dialog').getByRole('listitem')).toContainText(names);
  await expect(workspace.page.getByRole('dialog').getByRole('listitem')).toHaveCount(names.length);
}

for (const attributes of ['hidden', 'hidden loading=lazy']) {
  test(`a page with <img ${attributes}> starts in a sandbox that has long been out of sight`, async ({
    workspace,
  }) => {
    await workspace.open('playground/');
    await expect.poll(() => workspace.inProgram('time')).toBeGreaterThan(0.6);
    const html = pageWith(`<img src="tile.png" ${attributes}>`);
    await drop(workspace, { 'index.html': html, 'tile.png': await square('lime') });
    await expect(workspace.console).toHaveText('drawn');
    await expectPixel(workspace, 4, 4, GREEN);
  });
}

test('a page starts with pictures that are missing, broken or have no address', async ({
  workspace,
}) => {
  await workspace.open('playground/');
  const pictures = '<img><img src="missing.png"><img src="broken.png">';
  await drop(workspace, {
    'index.html': `${pictures}<script>console.log('started')</script>`,
    'broken.png': 'not a picture',
  });
  await expect(workspace.console).toHaveText('started');
});

test('a picture that is dropped before the program has opened goes into it', async ({
  workspace,
  page,
}) => {
  await addGate(page);
  await page.addInitScript(() => {
    const { addEventListener } = EventTarget.prototype;
    IDBRequest.prototype.addEventListener = function (type, listener) {
      const isHeld = this.source?.name === 'work' && this.transaction.mode === 'readonly';
      const late = (event) => released.then(() => listener(event));
      addEventListener.call(this, type, isHeld ? late : listener);
    };
    // The program opens well after the picture has been read.
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      return arrayBuffer.call(this).finally(() => setTimeout(release, 500));
    };
  });
  await page.goto('playground/');
  await drop(workspace, { 'tile.png': await square('lime') });
  await expect(news(workspace)).toContainText('Added tile.png');
  await expectFiles(workspace, ['main.js', 'tile.png']);
});

test('a picture does not go into a program that was opened while it was being read', async ({
  workspace,
  page,
}) => {
  await addGate(page);
  await workspace.open('playground/');
  await page.evaluate(() => {
    const { arrayBuffer } = File.prototype;
    File.prototype.arrayBuffer = function () {
      return released.then(() => arrayBuffer.call(this));
    };
  });
  await drop(workspace, { 'tile.png': await square('lime') });
  await page.getByRole('button', { name: /^My programs/ }).click();
  await workspace.button('New program').click();
  await expect(workspace.button('My programs Program')).toBeVisible();
  await page.evaluate('release()');
  await expect(news(workspace)).toContainText('nothing was added');
  await expectFiles(workspace, ['main.js']);
});
