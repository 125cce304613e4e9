import { expect, test } from './support/workspace-page';

const heading = (page) => page.locator('article').getByRole('heading', { level: 2 });

test('the home page has a live flock, and leads into the course', async ({ page }) => {
  await page.goto('');
  const picture = () => page.locator('.hero canvas').evaluate((canvas) => canvas.toDataURL());
  // The first change may be from a blank canvas to a still one.
  for (const _ of ['drawn', 'moved', 'moved again']) {
    await expect.poll(picture).not.toBe(await picture());
  }
  await expect(page.locator('[data-lesson] img')).toHaveCount(42);
  await page.getByRole('link', { name: 'Start the first lesson' }).click();
  await expect(page).toHaveURL(/lessons\/hello-world\/$/);
});

test('Next, Previous, the step list and Back move between steps and lessons', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/canvas/');
  const titles = await page.locator('.step h2').allTextContents();
  const link = (name) => page.getByRole('link', { name, exact: true });
  await expect(heading(page)).toHaveText(titles[0]);
  await link('Next').click();
  await expect(heading(page)).toHaveText(titles[1]);
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('listitem').last().click();
  await expect(page).toHaveURL(/#recap$/);
  await page.goBack();
  await expect(heading(page)).toHaveText(titles[1]);
  await page.reload();
  await expect(heading(page)).toHaveText(titles[1]);
  await link('Previous').click();
  await expect(heading(page)).toHaveText(titles[0]);
  await link('Previous').click();
  await expect(page).toHaveURL(/hello-world\/#recap$/);
  await link('Next').click();
  await expect(page).toHaveURL(/lessons\/canvas\/$/);
});

test('on a school laptop, text, code and the whole canvas are in view without scrolling', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/snake-hunt/#recap');
  await expect(workspace.frame).toBeInViewport({ ratio: 0.99 });
  await expect(workspace.editor).toBeInViewport();
  await expect(heading(page)).toBeInViewport();
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
});

test('in print the whole lesson is an article', async ({ workspace, page }) => {
  await workspace.open('lessons/seek/');
  await page.emulateMedia({ media: 'print' });
  await expect(heading(page)).toHaveCount(await page.locator('.step').count());
  await expect(page.locator('figure.start').first()).toBeVisible();
  await expect(workspace.editor).toBeHidden();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the whole lesson is an article, with its code, goals and solutions', async ({ page }) => {
    await page.goto('lessons/seek/');
    await expect(heading(page)).toHaveCount(await page.locator('.step').count());
    await expect(page.locator('figure.start').first()).toContainText('class Vehicle');
    await expect(page.locator('.checklist').first()).toBeVisible();
    await page.getByText('Solution', { exact: true }).first().click();
    await expect(page.locator('details[open] ins').first()).toBeVisible();
  });
});

test('the vehicle chases the pointer', async ({ workspace }) => {
  await workspace.open('lessons/seek/#recap');
  await workspace.canvas.hover({ position: { x: 60, y: 330 } });
  const gap = 'Math.hypot(vehicle.position.x - 60, vehicle.position.y - 330)';
  await expect.poll(() => workspace.inProgram(gap)).toBeLessThan(40);
});

test('search finds steps and terms, and lessons link to the glossary', async ({ page }) => {
  await page.goto('search/');
  await page.getByRole('searchbox').fill('ＧＲＡＶＩＴＹ');
  await expect(page.locator('.hits a[href*="bouncing-ball"]').first()).toBeVisible();
  await page.locator('.hits a[href*="glossary"]').first().click();
  await expect(page.locator(':target dt')).toHaveText(/gravity/i);
  await page.goto('lessons/hello-world/');
  await page.getByRole('link', { name: 'program', exact: true }).click();
  await expect(page.locator(':target dt')).toHaveText(/program/i);
});
