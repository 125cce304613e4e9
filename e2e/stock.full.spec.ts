import sharp from 'sharp';
import { assignmentOfOneStep, handInLink, paste, RIGHT, rowOf } from './support/classroom';
import { downloaded, expectPixel, pixelSource } from './support/import';
import { emptyHttpCache, expect, saveCourse, test, untilKept } from './support/own-server';
import { middleOf, PROGRAM, STOCK_FILE } from './support/stock';

test('a visit fetches none of the stock, and a saved course has it all offline', async ({
  workspace,
  page,
  server,
}) => {
  await workspace.open('playground/');
  await untilKept(page);
  expect(server.requests.filter((path) => STOCK_FILE.test(path))).toEqual([]);
  await saveCourse(page);
  await server.stop();
  await emptyHttpCache(page);

  await workspace.open('playground/');
  await workspace.run(PROGRAM);
  await expectPixel(workspace, 48, 48, await middleOf('apple.png'));
  await workspace.menu('Pictures and sounds');
  await expect(page.locator('.media-tile img').last()).toHaveJSProperty('naturalWidth', 96);
});

test('the stock is in a GIF, an embed and a teacher’s review', async ({ workspace, page }) => {
  const apple = await middleOf('apple.png');
  await workspace.open('playground/');
  await workspace.run(`${PROGRAM}\nsetInterval(() => {}, 100);`);
  await workspace.button('Export').click();
  await page.getByLabel('Length').selectOption('2');
  const gif = sharp((await downloaded(workspace, 'Save GIF')).bytes);
  const [red, green] = await gif
    .extract({ left: 48, top: 48, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(Math.hypot(red - apple[0], green - apple[1])).toBeLessThan(16);

  await page.getByText('Put it in another site').click();
  const field = page.getByLabel('Embed code');
  await expect(field).toHaveValue(/embed/);
  await page.goto(/src="([^"]+)"/.exec(await field.inputValue())[1]);
  await expect.poll(() => workspace.inProgram(pixelSource(48, 48))).toEqual(apple);

  const needing = (name: string) => `${RIGHT}
    const picture = new Image();
    picture.src = '${name}';
    setInterval(() => { if (picture.naturalWidth === 0) throw new Error('No picture'); }, 16);`;
  const assignment = assignmentOfOneStep();
  await page.goto('review/');
  for (const [pupil, name] of [
    ['Mina', 'gem.png'],
    ['Alex', 'unicorn.png'],
  ])
    await paste(page, new URL(await handInLink(assignment, pupil, needing(name)), page.url()).href);
  await expect(rowOf(page, 'Mina')).toContainText('Passed');
  await expect(rowOf(page, 'Alex')).toContainText(/Error|Not yet/);
});
