import { pointOn } from './support/import';
import { expect, test } from './support/time';

test('only a program that moves has a timeline, and Tools stays where it is', async ({
  workspace,
  time,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  const place = await workspace.button('Tools').boundingBox();
  await workspace.run("document.querySelector('canvas').getContext('2d').fillRect(0, 0, 9, 9);");
  // A pointer over a still picture makes frames, but moves nothing.
  await workspace.frame.click();
  await expect(time.slider).toBeHidden();
  await expect(workspace.button('Pause')).toBeHidden();
  expect(await workspace.button('Tools').boundingBox()).toEqual(place);
  await workspace.run("addEventListener('pointerdown', () => console.log('down'));");
  await expect(time.slider).toBeVisible();
});

test('a lesson’s canvas fills its room, with a pixel for each of the screen’s, and the pointer is true', async ({
  workspace,
  page,
}) => {
  await page.setViewportSize({ width: 1680, height: 900 });
  await workspace.open('lessons/seek/#recap');
  await workspace.started();
  const [{ width }, room] = await Promise.all([
    workspace.frame.boundingBox(),
    page.locator('.stage').boundingBox(),
  ]);
  expect(width).toBeGreaterThan(480);
  expect(room.width - width).toBeLessThan(2);
  const pixels = await workspace.inProgram("document.querySelector('canvas').width");
  expect(Math.abs(pixels - width)).toBeLessThan(1);
  await page.mouse.move(...(await pointOn(workspace, 60, 330)), { steps: 3 });
  const gap = 'Math.hypot(target.x - 60, target.y - 330)';
  await expect.poll(() => workspace.inProgram(gap)).toBeLessThan(2);
});

test('Inspect says that it has the pointer, and ends with its step', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('lessons/seek/#pointer');
  const note = page.getByText('Inspect has the pointer');
  await time.open('Inspect');
  await expect(note).toBeVisible();
  await workspace.button('Give it back').click();
  await expect(note).toBeHidden();
  await time.open('Inspect');
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(workspace.button('Inspect')).toHaveAttribute('aria-pressed', 'false');
  await expect(note).toBeHidden();
  await workspace.started();
  await page.mouse.move(...(await pointOn(workspace, 60, 330)), { steps: 3 });
  await expect.poll(() => workspace.inProgram('Math.round(target.x)')).toBe(60);
});
