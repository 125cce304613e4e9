import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { linkTo } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { stockPath } from '../src/node/build/libraries';
import { axeFindings } from './support/audits';
import { downloaded, drop, expectPixel, GREEN, news, pixelSource, square } from './support/import';
import { middleOf, PROGRAM, STOCK_FILE } from './support/stock';
import { expect, test } from './support/workspace-page';

async function choose(workspace, name: string) {
  await workspace.menu('Pictures and sounds');
  await workspace.page.getByRole('radio', { name, exact: true }).last().click();
}

test('a program fetches only its own stock, tries again after a failure, and is helped to spell', async ({
  workspace,
  page,
}) => {
  const fetched = new Set();
  let isDown = true;
  await page.route(STOCK_FILE, (route) => {
    fetched.add(STOCK_FILE.exec(route.request().url())[1]);
    return isDown ? route.fulfill({ contentType: 'text/html', body: 'Blocked' }) : route.continue();
  });
  await workspace.open('playground/');
  await workspace.run('const star = new Audio();');
  expect([...fetched]).toEqual([]);
  await workspace.run(PROGRAM);
  await expect(workspace.problems).toContainText('could not be downloaded');
  isDown = false;
  await workspace.button('Run').click();
  await expectPixel(workspace, 48, 48, await middleOf('apple.png'));
  await expect(workspace.console).toHaveText('0.09');
  expect([...fetched].sort()).toEqual(['apple', 'pop']);

  await workspace.run("const picture = new Image();\npicture.src = 'aple.png';");
  await expect(workspace.problems).toContainText('Did you mean apple.png?');
  await workspace.button('Fix').click();
  await expect.poll(() => workspace.inProgram('picture.naturalWidth')).toBe(96);
});

test('markup and styles in a link load the stock, which the link does not hold', async ({
  workspace,
  page,
}) => {
  const files = [
    {
      name: 'index.html',
      text: '<canvas></canvas><img src="gem.png"><audio src="win.wav"></audio>',
    },
    { name: 'style.css', text: 'body { background: url(grass.png); }' },
  ];
  await page.goto(linkTo('', 'program', await pack('program', { seed: 1, files })));
  await expect
    .poll(() =>
      workspace.inProgram(
        `[document.images[0].naturalWidth, document.querySelector('audio').duration > 0.9, getComputedStyle(document.body).backgroundImage.slice(5, 19)]`,
      ),
    )
    .toEqual([96, true, 'data:image/png']);
  await workspace.expectNoProblems();
});

test('an export holds the stock that is used, and comes back without it', async ({
  workspace,
  page,
  browser,
}) => {
  await workspace.open('playground/');
  await workspace.run(PROGRAM);
  await workspace.button('Export').click();
  const zip = await downloaded(workspace, 'Save zip');
  const entries = unzipSync(zip.bytes);
  expect(Object.keys(entries).sort()).toEqual(['apple.png', 'main.js', 'pop.wav']);
  expect(Buffer.from(entries['pop.wav'])).toEqual(readFileSync(stockPath('pop.wav')));
  const html = await downloaded(workspace, 'Save HTML');
  await page.keyboard.press('Escape');

  const path = test.info().outputPath('exported.html');
  writeFileSync(path, html.bytes);
  const fromDisk = await browser.newPage({ offline: true });
  await fromDisk.goto(pathToFileURL(path).href);
  await expect
    .poll(() => fromDisk.evaluate(pixelSource(48, 48)))
    .toEqual(await middleOf('apple.png'));
  await fromDisk.close();

  for (const [name, { bytes }] of Object.entries({ 'Page.html': html, 'Zip.zip': zip })) {
    await drop(workspace, { [name]: bytes });
    await expect(news(workspace)).toContainText(`Opened “${name.split('.')[0]}”`);
    await workspace.button('Files').click();
    await expect(page.getByRole('dialog').locator('.row-name')).toHaveText(['main.js']);
    await page.keyboard.press('Escape');
  }
});

test('the picker works by keyboard in TypeScript, and its code is one undo', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/seek/#recap');
  const before = await workspace.code();
  await workspace.menu('Pictures and sounds');
  const [hero, chosen] = [
    page.getByRole('radio', { name: 'Hero 1' }),
    page.locator('.media :checked'),
  ];
  await hero.press('ArrowDown');
  await expect(hero).not.toBeChecked();
  expect((await chosen.boundingBox()).x).toBe((await hero.boundingBox()).x);
  await expect(page.getByLabel('Add from computer')).toHaveCount(0);
  expect(await axeFindings(page)).toEqual([]);
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(workspace.editor).toBeFocused();
  expect(await workspace.code()).toContain(
    "const cat1Image = new Image();\ncat1Image.src = 'cat-1.png';",
  );
  await page.keyboard.press('ControlOrMeta+z');
  expect(await workspace.code()).toBe(before);
});

for (const major of [1, 2]) {
  test(`the picker’s code runs in a p5 ${major} sketch`, async ({ workspace }) => {
    await workspace.open('playground/');
    await workspace.write(`// @p5 ${major}
function setup() { createCanvas(96, 96); pixelDensity(1); }
function draw() { background(0); }`);
    for (const name of ['Apple', 'Boom']) {
      await choose(workspace, name);
      await workspace.button('Add to my code').click();
      await expect(workspace.editor).toBeFocused();
    }
    await workspace.run(
      (await workspace.code()).replace('background(0)', 'image(appleImage, 0, 0)'),
    );
    await expectPixel(workspace, 48, 48, await middleOf('apple.png'));
    const duration = major === 1 ? 'boomSound.duration()' : 'boomSound.duration';
    await expect.poll(() => workspace.inProgram(duration)).toBeCloseTo(0.7);
    await workspace.expectNoProblems();
  });
}

test('the picker plays a sound at each press, and says what could not be fetched', async ({
  workspace,
  page,
}) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.played = [];
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => window.played.push(this.duration.toFixed(1)));
    };
  });
  await page.route(STOCK_FILE, (route) => route.abort());
  await workspace.open('playground/');
  await choose(workspace, 'Jump');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('That sound could not be downloaded');
  await expect(dialog).toContainText('Some pictures could not be downloaded');
  await page.unroute(STOCK_FILE);
  await workspace.button('Try again').click();
  await expect(dialog.locator('img').first()).toHaveJSProperty('naturalWidth', 96);
  const jump = page.getByRole('radio', { name: 'Jump' });
  await jump.click();
  await expect.poll(() => page.evaluate('played')).toEqual(['0.2']);
  await jump.press('Space');
  await expect.poll(() => page.evaluate('played')).toEqual(['0.2', '0.2']);
  await expect(dialog).not.toContainText('could not');
});

for (const path of ['playground/', 'lessons/own-game/#recap']) {
  test(`in ${path} a picture of one’s own wins, lasts, and can be removed and had back`, async ({
    workspace,
    page,
  }) => {
    const add = (name: string, buffer: Buffer) =>
      page.getByLabel('Add from computer').setInputFiles({ name, mimeType: 'image/png', buffer });
    await workspace.open(path);
    await workspace.run(PROGRAM.replaceAll('0, 0)', '0, 0, 96, 96)'));
    await workspace.menu('Pictures and sounds');
    await add('broken.png', Buffer.from('No picture'));
    await expect(page.getByRole('dialog')).toContainText('broken.png is not a picture or a sound');
    await add('apple.png', await square('lime'));
    await expect(page.getByRole('radio', { name: 'apple.png' })).toBeChecked();
    await expect(page.getByRole('radio', { name: 'Apple', exact: true })).toHaveCount(0);
    await expectPixel(workspace, 48, 48, GREEN);

    await workspace.reload();
    await expectPixel(workspace, 48, 48, GREEN);
    await choose(workspace, 'apple.png');
    await workspace.button('Remove').click();
    await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
    await expectPixel(workspace, 48, 48, await middleOf('apple.png'));
    await page.keyboard.press('Escape');
    await workspace.button('Undo').click();
    await expectPixel(workspace, 48, 48, GREEN);
  });
}

test('a lesson’s page holds no stock, and fetches what its starter needs', async ({
  workspace,
  page,
  request,
}) => {
  const html = await (await request.get('lessons/sprites/')).text();
  expect(html).toContain('"stockNames":["');
  expect(html).not.toMatch(/data:(image\/png|audio\/wav)|"libraries":\["/);
  // With no compiler, only the build's own work can run.
  await page.route('**/_astro/main-*.js', (route) => route.abort());
  const fetched = page.waitForResponse(STOCK_FILE);
  await workspace.open('lessons/sprites/#recap');
  await fetched;
  await expect(workspace.canvas).toBeVisible();
  await workspace.expectNoProblems();
});
