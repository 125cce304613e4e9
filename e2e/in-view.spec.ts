import { linkTo } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { PHONE, sidewaysFindings } from './support/audits';
import { assignmentOfOneStep, RIGHT, step, WRONG } from './support/classroom';
import { CHROMEBOOK, expectEveryStepInView, lessons, viewFindings } from './support/in-view';
import { expect, test } from './support/workspace-page';

const STEP = `lessons/bouncing-ball/#${step.id}`;
const WHOLLY = { ratio: 0.99 };

test.use({ viewport: CHROMEBOOK });

for (const lesson of lessons.slice(0, 3)) {
  test(`every task of ${lesson.id} is in view as its step opens`, ({ page }) =>
    expectEveryStepInView(page, lesson));
}

test('so is a task in an assignment, under a long note', async ({ workspace, page }) => {
  const assignment = assignmentOfOneStep({ note: 'Take your time.\n'.repeat(4) });
  await workspace.open(linkTo('', 'assignment', await pack('assignment', assignment)));
  await expect.poll(() => viewFindings(page, step.goals.length)).toEqual([]);
});

test('the explanation scrolls to its end, and the task stays', async ({ workspace, page }) => {
  await workspace.open(STEP);
  const [text, more] = [page.locator('.explanation'), page.getByText('More to read')];
  await more.click();
  await expect.poll(() => text.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  await expect(async () => {
    await text.press('End');
    await expect(more).toBeHidden({ timeout: 1000 });
  }).toPass();
  await expect(page.locator('.instruction')).toBeInViewport(WHOLLY);
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(text).toHaveJSProperty('scrollTop', 0);
});

for (const viewport of [CHROMEBOOK, { width: 683, height: 328 }, PHONE]) {
  test(`a message and a hint are seen when they come at ${viewport.width} × ${viewport.height}`, async ({
    workspace,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(STEP);
    await expect(workspace.button('Check')).toBeInViewport(WHOLLY);
    await workspace.button('Check').click();
    await expect(page.locator('.seen')).toBeInViewport(WHOLLY);
    for (const index of [0, 1]) {
      await workspace.button('Hint').click();
      await expect(page.locator('.hint').nth(index).locator('p').first()).toBeInViewport(WHOLLY);
    }
    await expect(workspace.frame).toBeInViewport(WHOLLY);
    await expect(page.locator('.step-nav')).toBeInViewport(WHOLLY);
    expect(await sidewaysFindings(page)).toEqual([]);
  });
}

test('hints from an earlier visit start folded, and Solution is still offered', async ({
  workspace,
  page,
}) => {
  await workspace.open(STEP);
  await workspace.button('Check').click();
  await expect(page.locator('.seen')).toBeVisible();
  await expect(workspace.button('Solution')).toBeHidden();
  await workspace.openHints();
  await expect(workspace.button('Solution')).toBeVisible();
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(workspace.button('Solution')).toBeHidden();
  await page.goBack();
  await expect(workspace.button('Solution')).toBeVisible();
  await expect(page.locator('.hint:not([open])')).toHaveCount(step.hints.length);
  await expect.poll(() => viewFindings(page, step.goals.length)).toEqual([]);
});

test('the solution’s diff does not wrap', async ({ workspace, page }) => {
  await workspace.open(STEP);
  await workspace.run(`// ${'long '.repeat(60)}\n${WRONG}`);
  await workspace.button('Solution').click();
  const line = page.locator('dialog .cm-deletedLine').first();
  await expect(line).toContainText('long long');
  expect((await line.boundingBox()).height).toBeLessThan(30);
});

for (const [reducedMotion, animations] of [
  ['no-preference', ['fly', 'glow', 'pop']],
  ['reduce', []],
] as const) {
  test(`passing leads to Next, with motion set to ${reducedMotion}`, async ({
    workspace,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await workspace.open(STEP);
    await page.evaluate(() => {
      window.played = new Set();
      addEventListener('animationstart', ({ animationName }) => played.add(animationName));
    });
    await workspace.run(RIGHT);
    await expect(page.locator('.just-passed')).toContainText('All done');
    const next = page.getByRole('link', { name: 'Next', exact: true });
    await expect(next).toHaveClass(/primary/);
    await workspace.button('Check').press('Enter');
    await expect(next).toBeFocused();
    await expect.poll(() => page.evaluate('[...played].sort()')).toEqual(animations);
  });
}

test('the answer to a guess opens only once something is typed, and is there in print', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/angles/#sine');
  const guess = page.locator('.current .guess').first();
  const [field, answer] = [guess.getByRole('textbox'), guess.locator('details p').first()];
  await field.press('Tab');
  await expect(guess.locator('summary')).not.toBeFocused();
  await expect(guess.locator('summary')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(answer).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await field.fill('-1 and 0');
  await expect(answer).toBeHidden();
  await guess.locator('summary').press('Enter');
  await expect(answer).toBeVisible();
});

test('nothing looks pressable while a step is opening', async ({ workspace, page }) => {
  await workspace.open(STEP);
  await workspace.replace("'gold'", "'hotpink'");
  await page.route(/carry-over\./, () => undefined);
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(page.getByText('Opening…')).toBeVisible();
  for (const name of ['Run', 'Reset', 'Check', 'Hint']) {
    await expect(workspace.button(name)).toBeDisabled();
    await expect(workspace.button(name)).toHaveCSS('opacity', '0.5');
  }
  await expect(workspace.button('Solution')).toBeHidden();
});

test('a step’s other files are folded, and one that is chosen keeps its tab', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/aimed-shot/#fire');
  const tabs = page.getByRole('tab');
  const before = await tabs.allTextContents();
  const files = lessons
    .find(({ id }) => id === 'aimed-shot')
    .steps.find(({ id }) => id === 'fire').starter;
  expect(before).not.toContain('stage.ts');
  await page.getByText(`${files.length - before.length} more files`).press('Enter');
  await workspace.button('stage.ts').press('Enter');
  await expect(page.getByRole('tab', { name: 'stage.ts', selected: true })).toBeFocused();
  await page.getByRole('tab', { name: before[0] }).click();
  await expect(tabs).toHaveCount(before.length + 1);
});
