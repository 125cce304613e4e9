import { busyFor, notes } from './support/effects';
import { expect, test } from './support/workspace-page';

const PATIENT = { timeout: 60_000 };

test.beforeEach(async ({ workspace }) => {
  await workspace.open('playground/');
  await workspace.menu('Live: update as I type');
});

test('a loop that outlasts the watchdog finishes, and is not held against the draft', async ({
  workspace,
  page,
}) => {
  await workspace.run(busyFor(9));
  await workspace.button('Keep going').click();
  await expect(workspace.console).toHaveText('finished', PATIENT);
  await workspace.expectNoProblems();
  await page.reload();
  await expect(workspace.button('Keep going')).toBeVisible(PATIENT);
});

test('it can be stopped, and the next program runs', async ({ workspace }) => {
  await workspace.run(busyFor(999));
  await workspace.button('Keep going').click();
  await expect(notes(workspace)).toContainText('Working');
  await workspace.write("console.log('next');");
  await workspace.button('Stop').click();
  await expect(workspace.frame).toHaveCount(0);
  await workspace.button('Run').click();
  await expect(workspace.console).toHaveText('next');
  await workspace.expectNoProblems();
});

test('an edit ends the wait', async ({ workspace }) => {
  await workspace.run(busyFor(999));
  await workspace.menu('Live: update as I type');
  await workspace.button('Keep going').click();
  await expect(notes(workspace)).toContainText('Working');
  await workspace.write("console.log('next');");
  await expect(workspace.console).toHaveText('next');
  await workspace.expectNoProblems();
});

test('at the longer limit it is stopped again, and the page says so', async ({ workspace }) => {
  await workspace.run(busyFor(999));
  await workspace.button('Keep going').click();
  await expect(notes(workspace)).toContainText('not finished after 30 seconds', PATIENT);
  await expect(workspace.problems).toContainText('line 3');
});
