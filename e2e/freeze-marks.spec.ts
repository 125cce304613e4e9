import { expect, test, WorkspacePage } from './support/workspace-page';

const STEP = 'lessons/moving-ball/#functions';
const NOT_RUN = 'has not been started';

async function writeAnswer(workspace) {
  await workspace.open(STEP);
  const own = (await workspace.code()).replace('orange', 'hotpink');
  await workspace.run(`${own}step();\nstep();\nstep();\n`.replace(/\/\/ Your turn.*\n/, ''));
  await expect(workspace.goals).toContainText('Passed');
}

/** A frozen page hears neither. */
const dieWhenClosed = (page) =>
  page.addInitScript(() => {
    for (const type of ['pagehide', 'visibilitychange'])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });

test('a step that is showing in one window runs in another, and merges into the next', async ({
  workspace,
  context,
}) => {
  await writeAnswer(workspace);

  const same = new WorkspacePage(await context.newPage());
  await same.open(STEP);
  await expect(same.frame).toBeVisible();
  expect(await same.inProgram('ctx.fillStyle')).toBe('#ff69b4');
  await expect(same.page.getByText(NOT_RUN)).toHaveCount(0);

  const next = new WorkspacePage(await context.newPage());
  await next.open('lessons/moving-ball/#timer');
  await expect.poll(() => next.code()).toContain('x = x + 2;');
  expect(await next.code()).toContain('hotpink');
});

test('a draft whose window died is not run, even after its step was seen in an embed', async ({
  workspace,
  page,
  context,
}) => {
  await dieWhenClosed(page);
  await writeAnswer(workspace);
  await page.close();

  const again = new WorkspacePage(await context.newPage());
  await again.page.goto('embed/#moving-ball/functions');
  await expect(again.frame).toBeVisible();
  await again.open(STEP);
  await expect(again.page.getByText(NOT_RUN)).toBeVisible();
  await expect(again.frame).toHaveCount(0);

  await again.button('Run').click();
  await expect(again.frame).toBeVisible();
  await again.page.reload();
  await expect(again.frame).toBeVisible();
});

test('a project that froze in one step is held in another, until it has run there', async ({
  workspace,
  page,
  context,
}) => {
  await dieWhenClosed(page);
  await workspace.open('lessons/own-game/#playtest');
  await workspace.run("console.log('mine');");
  await page.close();

  const again = new WorkspacePage(await context.newPage());
  await again.open('lessons/own-game/#recap');
  await expect(again.page.getByText(NOT_RUN)).toBeVisible();
  await again.button('Run').click();
  await expect(again.console).toHaveText('mine');

  const other = new WorkspacePage(await context.newPage());
  await other.open('lessons/own-game/#playtest');
  await expect(other.console).toHaveText('mine');
});
