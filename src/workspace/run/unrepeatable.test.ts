import { expect, test } from 'vitest';
import { openedWindow } from '../../../test-support/fake-window';

async function pausedLate(text) {
  const opened = await openedWindow();
  const { controller } = opened.workspace;
  opened.window.type(text);
  opened.workspace.run();
  await opened.clock.advance(2000);
  controller.setPlaying(false);
  await opened.clock.advance(500);
  return { ...opened, controller, shown: controller.shown };
}

test('it does not go back, and still steps on', async () => {
  const { clock, display, controller, shown } = await pausedLate('HEARS');
  const { onScreen } = display;
  const { frame } = onScreen;
  for (const act of [
    () => controller.scrub(5),
    () => controller.step(-1),
    () => controller.revisit(),
  ]) {
    act();
    await clock.advance(1000);
    expect(display.onScreen).toBe(onScreen);
    expect([controller.position.value, controller.isSeeking.value]).toEqual([frame, false]);
  }
  controller.step(1);
  await clock.advance(1000);
  expect([onScreen.frame, shown.unrepeatable.value]).toEqual([frame + 1, 'the sound']);
});

test.each([
  ['the old code', 'HEARS', 'quiet'],
  ['only the new code', 'quiet', 'HEARS'],
])('an edit starts again, with the reason, if %s is unrepeatable', async (_, before, after) => {
  const { clock, display, window, shown } = await pausedLate(before);
  window.type(after);
  await clock.advance(2000);
  expect([display.onScreen.text, display.onScreen.frame]).toEqual([after, 1]);
  expect(shown.restarted.value).toEqual({ unrepeatable: 'the sound' });
  expect(shown.unrepeatable.value).toBeUndefined();
  expect(display.living).toHaveLength(1);
});

test('an answer is kept for a run that is played in sight', async () => {
  const { clock, display, controller, shown } = await pausedLate('HEARS ASKS LATER');
  expect(shown.frame.value).toBe(50);
  controller.answer('Mia');
  await clock.advance(1000);
  expect([display.onScreen.frame, display.onScreen.options.answers]).toEqual([1, ['Mia']]);
  expect(shown.restarted.value).toEqual({ unrepeatable: 'the sound', isForAnswer: true });
});
