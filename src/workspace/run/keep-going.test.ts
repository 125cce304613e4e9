import { expect, test } from 'vitest';
import { openedWindow } from '../../../test-support/fake-window';

test('the longer budget has the same seed, and lasts through edits until Run', async () => {
  const { clock, workspace, display, window } = await openedWindow();
  const { seed } = display.onScreen.options;
  for (const [act, expected] of [
    [() => workspace.keepGoing(), { seed, budgetMs: 30_000 }],
    [() => window.type('edited'), { seed, budgetMs: 30_000 }],
    [() => workspace.run(), { budgetMs: undefined }],
  ]) {
    const before = display.onScreen;
    act();
    await clock.advance(2000);
    expect(display.living).toEqual([display.onScreen]);
    expect(display.onScreen).not.toBe(before);
    expect(display.onScreen.options).toMatchObject(expected);
  }
});

test('a slow program is checked only when that is asked for, and with its budget', async () => {
  const { clock, workspace, window } = await openedWindow();
  window.type('answer1');
  workspace.keepGoing();
  await clock.advance(2000);
  expect(window.checkedBudgets).toEqual([]);
  void workspace.check();
  await clock.advance(1000);
  expect(window.checkedBudgets).toEqual([30_000]);
});
