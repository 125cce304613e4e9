import { BALL, expect, test } from './support/time';

test('dragging a number bends the trail at once, and is one undo', async ({
  page,
  workspace,
  time,
}) => {
  await time.playPast(22, BALL);
  await time.goTo(20);
  await time.open('Trails');
  await expect.poll(() => time.isMarked(155, 200)).toBe(true);
  expect(await time.isMarked(290, 200)).toBe(false);

  const move = await time.grab('1.0');
  await move(10);
  expect(await workspace.code()).toContain('speed = 2.0;');
  await expect.poll(() => time.isMarked(290, 200)).toBe(true);
  const redAt60 = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d').getImageData(60, 200, 1, 1).data[0];
  await expect.poll(() => time.standIn.evaluate(redAt60)).toBe(255);
  await page.mouse.up();
  await expect.poll(() => time.read('[n, ball.x]')).toEqual([20, 60]);
  await expect(time.standIn).toBeHidden();
  expect(await workspace.pixel(200, 200)).toEqual([0, 0, 0, 0]);

  await page.keyboard.press('ControlOrMeta+z');
  expect(await workspace.code()).toBe(BALL);
});

test('the keyboard nudges a number, and a colour can be picked', async ({
  page,
  workspace,
  time,
}) => {
  await time.playPast(1, BALL);
  await workspace.button('Play').click();
  await time.clickInCode('1.0');
  await page.keyboard.press('Alt+Shift+ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await expect.poll(() => time.read('speed')).toBe(-0.1);

  await time.clickInCode('#ff00');
  await page.getByLabel('Pick a colour').fill('#00ff80');
  await expect.poll(() => time.read('ctx.fillStyle')).toBe('#00ff80');
  expect(await workspace.code()).toBe(BALL.replace('1.0', '-0.1').replace('#ff0000', '#00ff80'));
});

test('dragging across a number selects it, and changes nothing', async ({
  page,
  workspace,
  time,
}) => {
  await time.playPast(1, BALL);
  const { x, y, width, height } = await workspace.editor
    .getByText('1.0', { exact: true })
    .boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect(await page.evaluate(() => String(getSelection()))).toBe('1.0');
  expect(await workspace.code()).toBe(BALL);
});

test('a playing program follows a drag, and plays on from its frame', async ({
  workspace,
  time,
}) => {
  await time.playPast(20, BALL);
  await workspace.button('Play').click();
  const move = await time.grab('200');
  await move(10);
  await expect.poll(() => time.read('ball.y')).toBe(210);
  const frame = await time.frame();
  expect(frame).toBeGreaterThan(20);
  await expect.poll(() => time.frame()).toBeGreaterThan(frame);
});
