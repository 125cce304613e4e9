import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import {
  BLUE,
  downloaded,
  drop,
  expectPixel,
  GREEN,
  news,
  pixelSource,
  RED,
  square,
} from './support/import';
import { expect, test } from './support/workspace-page';

/** Exports the page, and opens it from disk with no network. */
async function openFromDisk(workspace, browser, colour) {
  await workspace.button('Export').click();
  const { name, bytes } = await downloaded(workspace, 'Save HTML');
  await workspace.page.keyboard.press('Escape');
  const path = test.info().outputPath('exported.html');
  await writeFile(path, bytes);
  const page = await browser.newPage({ offline: true });
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('requestfailed', (request) => troubles.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect.poll(() => page.evaluate(pixelSource(4, 4)).catch(() => undefined)).toEqual(colour);
  expect(troubles).toEqual([]);
  await page.close();
  return { name, html: bytes.toString() };
}

const PROGRAMS = {
  'a bare script': {
    'main.js': `// </script> <!-- <script> 絵\nconst tile = new Image();\ntile.onload = () => document.body.querySelector('#board').getContext('2d').drawImage(tile, 0, 0);\ntile.src = 'tile.png';\n`,
  },
  'a page with p5 2': {
    'index.html':
      '<script src="https://cdn.invalid/p5@2/p5.js"></script><script src="sketch.js"></script>',
    'sketch.js':
      "const setup = async () => { createCanvas(9, 9); image(await loadImage('tile.png'), 0, 0); };\n",
  },
  'TypeScript modules with p5 1': {
    'main.ts':
      "import { name } from './name';\nlet tile: unknown;\nfunction preload() { tile = loadImage(name); }\nfunction setup() { createCanvas(9, 9); image(tile, 0, 0); }\n",
    'name.ts': "export const name: string = 'tile.png';\n",
  },
};

for (const [kind, files] of Object.entries(PROGRAMS)) {
  test(`${kind} is exported as one page that draws offline, and comes back as it was`, async ({
    workspace,
    browser,
    page,
  }) => {
    await workspace.open('playground/');
    await drop(workspace, { ...files, 'tile.png': await square('lime') });
    await expectPixel(workspace, 4, 4, GREEN);
    const code = await workspace.code();
    const { html } = await openFromDisk(workspace, browser, GREEN);
    await drop(workspace, { 'Back.html': `\uFEFF${html.replaceAll('\n', '\r\n')}` });
    await expect(news(workspace)).toContainText('Opened “Back”');
    await expect(page.getByRole('tab')).toHaveCount(Object.keys(files).length);
    expect(await workspace.code()).toBe(code);
    // The program before it was green too.
    await workspace.expectNoProblems();
    await expectPixel(workspace, 4, 4, GREEN);
  });
}

test('an exported page is readable, and edits made to it come back in too', async ({
  workspace,
  browser,
}) => {
  await workspace.open('playground/');
  const code = "function setup() {\n  createCanvas(9, 9);\n  background('red');\n}";
  await workspace.run(code);
  await expectPixel(workspace, 4, 4, RED);
  const { name, html } = await openFromDisk(workspace, browser, RED);
  expect(html).toContain(code);
  await drop(workspace, { [name]: html.replace("background('red');\n", "background('blue');\n") });
  await expectPixel(workspace, 4, 4, BLUE);
});

test('a zip holds the sources, a PNG the canvas, and a GIF the run', async ({
  workspace,
  page,
}) => {
  const code = `const pen = canvas.getContext('2d');
    setInterval(() => { pen.fillStyle = performance.now() < 1000 ? 'red' : 'blue'; pen.fillRect(0, 0, 400, 400); }, 100);`;
  const tile = await square('red');
  await workspace.open('playground/');
  await drop(workspace, { '시계.js': code, 'tile.png': tile });
  await expectPixel(workspace, 4, 4, BLUE);
  await workspace.button('Export').click();

  const zip = unzipSync((await downloaded(workspace, 'Save zip')).bytes);
  expect(strFromU8(zip['시계.js'])).toBe(code);
  expect(Buffer.from(zip['tile.png'])).toEqual(tile);

  const corner = async (image) => [...(await image.ensureAlpha().raw().toBuffer()).subarray(0, 4)];
  expect(await corner(sharp((await downloaded(workspace, 'Save PNG')).bytes))).toEqual(BLUE);

  await page.getByLabel('Length').selectOption('2');
  const [{ bytes }] = await Promise.all([
    downloaded(workspace, 'Save GIF'),
    page.getByRole('progressbar', { name: 'Making the GIF' }).waitFor(),
  ]);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'gif', width: 400, pages: 40 });
  expect(await corner(sharp(bytes, { page: 18 }))).toEqual(RED);
  expect(await corner(sharp(bytes, { page: 22 }))).toEqual(BLUE);
});

test('a step and a learner’s program are embedded in another site', async ({ workspace, page }) => {
  await workspace.open('lessons/bouncing-ball/');
  const starter = (await workspace.code()).split('\n')[0];
  await workspace.run("console.log('mine');");
  await workspace.button('Export').click();
  await page.getByText('Put it in another site').click();
  const field = page.getByLabel('Embed code');
  const step = await field.inputValue();
  await page.getByLabel('What to show').selectOption('program');
  await expect(field).not.toHaveValue(step);
  const body =
    step + (await field.inputValue()) + step.replace('bouncing-ball/', 'bouncing-ball/no-');

  const site = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(body),
  );
  await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
  await page.setViewportSize({ width: 800, height: 1400 });
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const [first, second, third] = [0, 1, 2].map((at) =>
    page.locator('iframe').nth(at).contentFrame(),
  );
  await expect(
    first.locator('iframe[title="Canvas"]').contentFrame().locator('canvas'),
  ).toBeVisible();
  await expect(first.getByRole('textbox', { name: 'Code' })).toContainText(starter);
  await expect(first.getByRole('link', { name: 'Open in Fledge' })).toHaveAttribute(
    'href',
    /lessons\/bouncing-ball\/#./,
  );
  await expect(second.getByRole('log')).toHaveText('mine');
  await expect(third.getByRole('alert')).toContainText('no such step');
  site.close();
});
