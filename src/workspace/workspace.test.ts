import { describe, expect, test } from 'vitest';
import { FakeClock } from '../../test-support/fake-clock';
import { FakeStorage } from '../../test-support/fake-storage';
import { FakeWindow, fakeSteps, filesOf, textOf } from '../../test-support/fake-window';
import '../core/source-map';
import { newWork } from '../core/work';
import { MemoryStore } from './saved-work/store';

async function opened(steps = fakeSteps(2), store = new MemoryStore()) {
  const clock = new FakeClock();
  const window = new FakeWindow(store, clock, () => clock.delay(10));
  const { workspace, display } = window;
  void workspace.open(steps[0]);
  await clock.advance(1000);
  const add = (line) => window.type(`${window.text}${line}\n`);
  return { clock, store, window, workspace, display, steps, add, ...workspace };
}

describe('leaving a step', () => {
  test('within the typing pause still marks a pass', async () => {
    const { clock, store, workspace, steps, add } = await opened();
    add('answer1');
    void workspace.open(steps[1]);
    await clock.advance(1000);
    expect((await store.get('lesson/1')).passed).toBe(true);
  });

  test('and coming straight back does not cost the next step the learner’s code', async () => {
    const { clock, window, workspace, steps, add } = await opened();
    add('answer1');
    for (const step of [1, 0, 1]) {
      void workspace.open(steps[step]);
      await clock.advance(25);
    }
    await clock.advance(1000);
    expect(window.text).toMatch(/step2.*answer1/s);
  });

  test('for one that cannot be opened leaves no draft to type into, and no old picture', async () => {
    const { clock, store, window, workspace, display, steps, add } = await opened();
    add('answer1');
    window.isOffline = true;
    void workspace.open(steps[1]);
    window.type('stray');
    await clock.advance(1000);
    expect([workspace.hasFailedToOpen.value, display.onScreen]).toEqual([true, undefined]);
    expect(JSON.stringify(await store.all())).not.toContain('stray');

    void workspace.open(steps[1], false);
    await clock.advance(1000);
    expect(display.onScreen.text).toBe(textOf(steps[1].starter));
  });
});

test('a second Reset leaves the first one’s Undo', async () => {
  const { workspace, add } = await opened();
  add('mine');
  workspace.reset();
  workspace.reset();
  expect(textOf(workspace.notice.value.before)).toContain('mine');
});

test('a check that cannot be fetched says so, and the next one works', async () => {
  const { clock, window, workspace, goals } = await opened();
  for (const [isOffline, verdicts] of [
    [true, 'unreachable'],
    [false, [expect.objectContaining({ passed: false })]],
  ]) {
    window.isOffline = isOffline;
    void workspace.check();
    await clock.advance(100);
    expect(goals.result.value.verdicts).toEqual(verdicts);
  }
});

test('no line that a program prints is lost or doubled, whenever commands come', async () => {
  const { clock, controller } = await opened();
  for (let wait = 1; wait < 130; wait += 7) {
    controller.refresh();
    await clock.advance(wait);
  }
  controller.setPlaying(false);
  await clock.advance(500);
  const printed = controller.shown.console.lines.value.map(({ text }) => text);
  const reports = (controller.shown.frame.value - 1) / 6;
  const afters = Array.from({ length: reports }, (_, index) => `after ${1 + index * 6}`);
  expect(printed).toEqual(['started', ...afters]);
});

test('a drag that never rests is followed while it goes on', async () => {
  const { clock, workspace, display, add } = await opened();
  for (let step = 0; step < 40; step++) {
    add(`step${step}!`);
    workspace.tune(false);
    await clock.advance(16);
  }
  expect(display.onScreen.text).toContain('step10!');
});

test('the starter plays, and can be paused, while a draft waits for the compiler', async () => {
  const steps = fakeSteps(2, 'main.ts');
  const { clock, window, workspace, controller, display, add } = await opened(steps);
  add('mine');
  void workspace.open({ ...steps[1], previous: undefined });
  await clock.advance(1000);
  window.compilesTypeScript.value = false;
  void workspace.open(steps[0]);
  await clock.advance(1000);
  expect(display.onScreen).toMatchObject({ text: textOf(steps[0].starter), speed: 1 });
  controller.setPlaying(false);
  await clock.advance(100);
  expect([display.onScreen.speed, workspace.isBusy.value]).toEqual([0, true]);
  window.compilesTypeScript.value = true;
  await clock.advance(1000);
  expect(display.onScreen.text).toContain('mine');
});

test.each([50, 1000])(
  'types in a script run when the compiler comes %i ms after Run',
  async (ms) => {
    const { clock, window, workspace, display, add } = await opened();
    workspace.runsAsYouType.value = false;
    window.compilesTypeScript.value = false;
    add('TYPES');
    workspace.run();
    await clock.advance(ms);
    window.compilesTypeScript.value = true;
    await clock.advance(2000);
    expect(display.onScreen.text).toContain('TYPES');
  },
);

test('a question that is answered twice at once takes the first answer', async () => {
  const { clock, workspace, controller, display, add } = await opened();
  add('ASKS');
  workspace.run();
  await clock.advance(1000);
  controller.answer('Ada');
  controller.answer('Ada');
  await clock.advance(1000);
  expect(display.onScreen.options.answers).toEqual(['Ada']);
  expect(controller.shown.request.value).toBeUndefined();
});

test('a hang of the program before is not blamed on the one that mends it', async () => {
  const { clock, window, workspace, controller, display, add } = await opened();
  add('mended');
  workspace.run();
  await clock.advance(5);
  for (const sandbox of display.living) sandbox.hang();
  await clock.advance(1000);
  expect(controller.shown.outcome.value.problems).toEqual([]);
  expect(display.onScreen.text).toContain('mended');
  expect(window.freezeMark).toBe('lesson/1');
});

test('a frame that is asked for after Run is a frame of the new run, however late that is', async () => {
  const { clock, window, workspace, controller, display, add } = await opened();
  add('mine');
  window.compilesTypeScript.value = false;
  workspace.run();
  controller.scrub(40);
  await clock.advance(2000);
  window.compilesTypeScript.value = true;
  await clock.advance(2000);
  expect(display.onScreen).toMatchObject({ frame: 40, text: expect.stringContaining('mine') });
});

test('a starter that plays meanwhile leaves the draft’s freeze mark alone', async () => {
  const steps = fakeSteps(2, 'main.ts');
  const { clock, window, workspace, display, add } = await opened(steps);
  add('answer1');
  window.compilesTypeScript.value = false;
  void workspace.open(steps[1]);
  window.freezeMark = 'lesson/2';
  await clock.advance(1000);
  expect([display.onScreen.text, window.freezeMark]).toEqual([
    textOf(steps[1].starter),
    'lesson/2',
  ]);
});

test('a change that is too slow to try stays behind alone', async () => {
  const { clock, window, workspace, steps } = await opened();
  window.type('step1();\nSLOW();\nshared();\nend();\nmine();\n');
  void workspace.open(steps[1]);
  await clock.advance(2000);
  expect(window.text).toBe('step2();\nshared();\nend();\nmine();\n');
  expect(workspace.notice.value.changes).toMatchObject([{ code: 'SLOW();' }]);
});

test('a step with a draft of its own opens though carrying over cannot be fetched', async () => {
  const { clock, store, window, workspace, steps, add } = await opened();
  add('later');
  await store.put({
    ...newWork('lesson/2', filesOf('own'), steps[1].starter),
    edited: true,
    savedAt: 1,
  });
  window.isOffline = true;
  void workspace.open(steps[1]);
  await clock.advance(1000);
  expect(window.text).toBe('own');
});

test('a run that comes late does not take the place of a check of newer code', async () => {
  const { clock, window, workspace, goals } = await opened();
  workspace.runsAsYouType.value = false;
  window.type('wrong');
  workspace.run();
  window.type('answer1');
  void workspace.check();
  await clock.advance(1000);
  expect(goals.result.value.verdicts).toEqual([{ passed: true }]);
});

describe('work that another window erases', () => {
  test('is not stored again from memory once there is room', async () => {
    const storage = new FakeStorage();
    const { clock, store, add } = await opened(undefined, storage.openWindow());
    storage.isFull = true;
    add('secret');
    await clock.advance(1000);
    storage.isFull = false;
    await storage.openWindow().erase(['lesson/1'], []);
    await clock.advance(1000);
    expect([storage.works.size, store.failing.value]).toEqual([0, false]);
  });

  test('is not stored again by a check', async () => {
    const storage = new FakeStorage();
    const { clock, workspace, goals, add } = await opened(undefined, storage.openWindow());
    add('answer1');
    await clock.advance(100);
    await storage.openWindow().erase(['lesson/1'], []);
    workspace.run();
    await clock.advance(1000);
    expect([goals.result.value.verdicts, storage.works.size]).toEqual([[{ passed: true }], 0]);
  });
});
