import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/workspace-page';

const CONTEXT = "const ctx = document.querySelector('canvas').getContext('2d');\n";

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test("a wrongly cased name is explained, marked and fixed, with the browser's message a click away", async ({
  workspace,
  page,
}) => {
  await workspace.run(`${CONTEXT}ctx.filltext('Hi', 9, 9);\nconsole.log('done');`);
  await expect(workspace.problems).toContainText(/line 2.*filltext should be fillText/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('filltext');
  await expect(page.locator('body > [aria-live]', { hasText: 'Problem on line 2' })).toHaveCount(1);
  await workspace.problems.getByText('The original message').click();
  await expect(workspace.problems.getByText('ctx.filltext is not a function')).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).include('.code-pane').analyze();
  expect(violations).toEqual([]);

  await workspace.button('Fix').click();
  await expect(workspace.console).toHaveText('done');
  await workspace.expectNoProblems();
});

test('look-alike characters are each named, and one Fix that can be undone mends them all', async ({
  workspace,
  page,
}) => {
  const typed = 'let n = １； // １\nconsole.log(“１ gold”, –n);';
  await workspace.run(typed);
  for (const character of '１；“”–') await expect(workspace.problems).toContainText(character);
  await workspace.button('Fix').click();
  await expect(workspace.console).toHaveText('１ gold -1');
  expect(await workspace.code()).toBe('let n = 1; // １\nconsole.log("１ gold", -n);');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await workspace.code()).toBe(typed);
});

test('advice waits while its line is being typed', async ({ workspace, page }) => {
  await page.clock.install();
  await workspace.run("console.log('good');\n");
  await expect(workspace.console).toHaveText('good');
  await workspace.editor.press('ControlOrMeta+End');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('console.log(1');
  await page.clock.runFor(700);
  await expect(page.locator('.badge')).toBeVisible();
  await page.clock.runFor(700);
  await expect(workspace.problems).not.toContainText('line');
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(100);
  await expect(workspace.problems).toContainText(/line 2.*never closed/);
});

test('a seeker on its target is told which value became NaN, where and in which frame', async ({
  workspace,
}) => {
  await workspace.run(`${CONTEXT}const seeker = { x: 195 };
setInterval(() => {
  seeker.x += (200 - seeker.x) / Math.abs(200 - seeker.x);
  ctx.clearRect(0, 0, 400, 400);
  ctx.fillRect(seeker.x, 9, 9, 9);
}, 1000 / 60);`);
  await expect(workspace.problems).toContainText(
    /line 4 In frame 6, .* was NaN .* 0 \/ 0.* fillRect did nothing on line 6/,
  );
});

test('an empty canvas is explained', async ({ workspace }) => {
  for (const [code, answer] of [
    ['ctx.fillRect(500, -90, 20, 20);', /off the canvas.*x = 510, y = -80/],
    ['ctx.beginPath();\nctx.arc(99, 99, 9, 0, 7);', /line 3.*never painted/],
    ['ctx.fillRect(9, 9, 9, 9);\nctx.clearRect(0, 0, 400, 400);', /line 3.*wiped after/],
    ['ctx.fillRect(0, 0, 400, 400); ctx.fillRect(9, 9, 9, 9);', /same colour/],
  ] as const) {
    await workspace.run(CONTEXT + code);
    await expect(workspace.problems.getByRole('listitem')).toContainText(answer);
  }
});

test('a ball that has flown off is no problem, but the answer is there for the asking', async ({
  workspace,
}) => {
  await workspace.run(`${CONTEXT}let x = 300;
setInterval(() => { ctx.clearRect(0, 0, 400, 400); ctx.fillRect(x += 10, 9, 9, 9); }, 1000 / 60);`);
  await workspace.problems.getByText('Why is my canvas empty?').click();
  await expect(workspace.problems.getByText('last in sight in frame 9')).toBeVisible();
  await workspace.expectNoProblems();
});

test('a colour given in place of a number is not called NaN', async ({ workspace }) => {
  await workspace.run(`${CONTEXT}const size = 'gold';\nctx.fillRect(9, 9, size, 9);`);
  await expect(workspace.problems).toContainText(
    /line 3.*size held something that is not a number/,
  );
});
