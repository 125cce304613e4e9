import { expect, test } from 'vitest';
import { openedWindow } from '../../../test-support/fake-window';

test('Run begins at the real time, which edits, rewinds and answers keep', async () => {
  const { clock, workspace, display, window } = await openedWindow();
  window.type('ASKS');
  const pressedAt = clock.date();
  workspace.run();
  await clock.advance(1000);
  const { startedAt } = display.onScreen.options;
  expect(startedAt).toBeGreaterThanOrEqual(pressedAt);
  expect(startedAt).toBeLessThan(pressedAt + 100);

  for (const act of [
    () => workspace.controller.answer('yes'),
    () => window.type('edited'),
    () => workspace.controller.scrub(3),
  ]) {
    const before = display.onScreen;
    act();
    await clock.advance(2000);
    expect(display.onScreen).not.toBe(before);
    expect(display.onScreen.options.startedAt).toBe(startedAt);
  }
});

test('a Run that waits for a mistake to be mended begins when it is mended', async () => {
  const { clock, workspace, display, window } = await openedWindow();
  window.type('SYNTAX');
  workspace.run();
  await clock.advance(5000);
  const mendedAt = clock.date();
  window.type('mended');
  await clock.advance(1000);
  expect(display.onScreen.options.startedAt).toBeGreaterThan(mendedAt);
});
