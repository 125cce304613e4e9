import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { downloaded, drop, news } from './support/import';
import { BARS, blurIn } from './support/play';
import { expect, test } from './support/workspace-page';

/** Drops a program on the playground, exports it, and opens that in place of the playground. */
async function openExported(workspace, files) {
  await workspace.page.setViewportSize({ width: 1600, height: 1200 });
  await workspace.open('playground/');
  await drop(workspace, files);
  await expect(news(workspace)).toContainText('Opened');
  await workspace.button('Export').click();
  const path = test.info().outputPath('exported.html');
  await writeFile(path, (await downloaded(workspace, 'Save HTML')).bytes);
  await workspace.page.goto(pathToFileURL(path).href);
}

test('an exported canvas is centred, scaled and sharp, and every way to find the pointer is true', async ({
  workspace,
  page,
}) => {
  await openExported(workspace, {
    'bars.js': `const canvas = document.querySelector('canvas'), ctx = canvas.getContext('2d');
      ${BARS}
      onclick = (event) => {
        const box = canvas.getBoundingClientRect();
        window.found = [event.offsetX, event.clientX - box.left, event.pageX - canvas.offsetLeft,
          (event.clientY - box.top) * canvas.height / box.height,
          document.elementFromPoint(event.clientX, event.clientY) === canvas];
      };`,
  });
  const canvas = page.locator('#canvas');
  expect(await canvas.boundingBox()).toEqual({ x: 200, y: 0, width: 1200, height: 1200 });
  await page.mouse.click(200 + 90, 300);
  expect(await page.evaluate('found')).toEqual([30, 30, 30, 100, true]);
  const clip = { x: 200, y: 0, width: 1200, height: 1200 };
  expect(await blurIn(await page.screenshot({ clip }))).toBeLessThan(1.2);

  await page.setViewportSize({ width: 200, height: 600 });
  await expect.poll(() => canvas.boundingBox()).toEqual({ x: 0, y: 200, width: 200, height: 200 });
  await page.mouse.click(100, 250);
  expect(await page.evaluate('found')).toEqual([200, 200, 200, 100, true]);
});

for (const major of [1, 2]) {
  test(`an exported sketch in p5 ${major} is scaled, and mouseX is true`, async ({
    workspace,
    page,
  }) => {
    await openExported(workspace, {
      'sketch.js': `// @p5 ${major}\nfunction setup() { createCanvas(400, 200); }\nfunction draw() { background('teal'); }`,
    });
    await expect
      .poll(() => page.locator('.p5Canvas').boundingBox())
      .toEqual({ x: 0, y: 200, width: 1600, height: 800 });
    await page.mouse.click(400, 400);
    await expect.poll(() => page.evaluate('[mouseX, mouseY]')).toEqual([100, 50]);
  });
}

test('an exported page with a layout of its own is left alone', async ({ workspace, page }) => {
  await openExported(workspace, { 'index.html': '<canvas width="100" height="50"></canvas>' });
  expect(await page.locator('canvas').boundingBox()).toEqual({
    x: 8,
    y: 8,
    width: 100,
    height: 50,
  });
});
