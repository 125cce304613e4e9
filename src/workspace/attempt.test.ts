import { expect, test } from 'vitest';
import { openedWindow } from '../../test-support/fake-window';
import { Attempt } from './attempt';

async function attempting() {
  const opened = await openedWindow();
  const { workspace, window, clock, steps } = opened;
  const visit = async () => {
    void workspace.open({ ...steps[0], hints: ['one', 'two'] });
    await clock.advance(1000);
    return new Attempt(workspace, workspace.draft.peek());
  };
  const add = async (line) => {
    window.type(`${window.text}${line}\n`);
    await clock.advance(2000);
  };
  return { ...opened, attempt: await visit(), visit, add };
}

test('running or checking the starter does not bring the solution', async () => {
  const { workspace, clock, attempt } = await attempting();
  workspace.run();
  void workspace.check();
  await clock.advance(1000);
  expect(attempt.offersSolution.value).toBe(false);
});

test.each(['run', 'check'])('an edit brings it after a %s, and it stays', async (command) => {
  const { workspace, clock, attempt, add, visit } = await attempting();
  workspace.runsAsYouType.value = false;
  await add('wrong');
  expect(attempt.offersSolution.value).toBe(false);
  void workspace[command]();
  await clock.advance(1000);
  expect(attempt.offersSolution.value).toBe(true);
  workspace.reset();
  await clock.advance(1000);
  expect(attempt.offersSolution.value).toBe(true);
  expect((await visit()).offersSolution.value).toBe(true);
});

test('the last hint brings it', async () => {
  const { attempt } = await attempting();
  attempt.openHint();
  expect(attempt.offersSolution.value).toBe(false);
  attempt.openHint();
  expect(attempt.offersSolution.value).toBe(true);
});

test('a pass is news once, and again only when Check is pressed', async () => {
  const { workspace, clock, attempt, add, visit } = await attempting();
  await add('answer1');
  expect(attempt.hasJustPassed.value).toBe(true);
  const later = await visit();
  expect(workspace.goals.result.value.verdicts).toEqual([{ passed: true }]);
  expect(later.hasJustPassed.value).toBe(false);
  void workspace.check();
  await clock.advance(1000);
  expect(later.hasJustPassed.value).toBe(true);
});
