import { describe, expect, test } from 'vitest';
import { FakeClock } from '../../../test-support/fake-clock';
import { FakeStorage } from '../../../test-support/fake-storage';
import { FakeWindow, fakeSteps, filesOf, openedWindow } from '../../../test-support/fake-window';
import { MOST_FILES, MOST_STORED } from '../../core/effect-limits';
import { newWork } from '../../core/work';
import { mergeWork, rebase } from '../saved-work/merge-work';
import { readProgressFile, writeProgressFile } from '../saved-work/progress-format';
import { applyUnsaved } from '../saved-work/synced-work';
import { FileOffers } from './file-offers';
import { offeredName } from './offered-name';

async function running(text) {
  const clock = new FakeClock();
  const storage = new FakeStorage((promise) => clock.delay(30).then(() => promise));
  const opened = await openedWindow(storage.openWindow(), clock);
  const after = async (act, ms = 2000) => {
    act();
    await clock.advance(ms);
    return Object.fromEntries(storage.works.get('lesson/1')?.storage ?? []);
  };
  opened.window.type(text);
  await after(() => opened.workspace.run());
  const { controller, effects } = opened.workspace;
  return { ...opened, storage, after, controller, effects: effects.value };
}

describe('localStorage', () => {
  test('is written by Run, and not again by an edit, a rewind or an answer', async () => {
    const { after, workspace, window, controller, display } = await running('STORES ASKS LATER');
    expect((await after(() => controller.answer(''))).visits).toBe('1');
    const stored = await after(() => controller.setPlaying(false));
    expect(stored).toEqual({ visits: '1', frame: String(display.onScreen.frame) });
    expect(await after(() => controller.scrub(5))).toEqual(stored);
    expect(await after(() => controller.setPlaying(true), 300)).toEqual(stored);
    expect(await after(() => controller.setPlaying(false))).toEqual(stored);
    expect(await after(() => window.type('STORES more'))).toEqual(stored);
    expect(display.onScreen.options.storage).toEqual({});
    expect((await after(() => controller.step(1))).frame).toBe(String(display.onScreen.frame));
    expect((await after(() => workspace.run())).visits).toBe('2');
  });

  test('is written again once new input has made another future', async () => {
    const { after, controller, display } = await running('STORES');
    await after(() => controller.scrub(5));
    display.onScreen.inputs.push({ tick: 6, input: '' });
    expect((await after(() => controller.step(1))).frame).toBe('6');
  });

  test('reaches the next run with what was stored a moment before Run', async () => {
    const { after, workspace, display } = await running('STORES');
    const old = display.onScreen;
    await after(() => workspace.run());
    expect(display.onScreen.options.storage['localStorage:frame']).toBe(String(old.frame));
  });

  test('is cleared for good, though the program was storing, and can be had back', async () => {
    const { after, workspace, effects, display } = await running('STORES');
    await after(() => workspace.run());
    expect((await after(() => effects.storage.clear(workspace))).visits).toBe('1');
    expect(display.onScreen.options.storage).toEqual({});
    expect((await after(() => effects.storage.undoClear(workspace))).visits).toBe('3');
  });

  test('does not make a starter count as edited, or pass to the next step', async () => {
    const clock = new FakeClock();
    const storage = new FakeStorage();
    const { workspace, display } = new FakeWindow(storage.openWindow(), clock, () =>
      clock.delay(9),
    );
    for (const step of fakeSteps(2)) {
      void workspace.open({ ...step, starter: filesOf('STORES'), prepared: undefined });
      await clock.advance(1000);
      expect(display.onScreen.options.storage).toEqual({});
      expect(storage.works.get(step.key)).toMatchObject({ edited: false, storage: { length: 2 } });
    }
  });

  test.each([0, 20, 40, 60, 80, 100])('does not bring back work erased at %i ms', async (ms) => {
    const { after, storage, clock } = await running('STORES');
    await clock.advance(ms);
    await after(() => storage.openWindow().erase(['lesson/1'], []));
    expect(storage.works.has('lesson/1')).toBe(false);
  });

  test('takes no more than its limit from a sandbox', async () => {
    const { after, controller, effects } = await running('STORES');
    const change = { key: 'big', value: 'x'.repeat(MOST_STORED) };
    const stored = await after(() => effects.storage.keep(controller.target.value, [change]));
    expect(Object.keys(stored)).toEqual(['visits', 'frame']);
  });

  const work = newWork('a', filesOf(''), filesOf(''));
  const holding = (items) => ({ ...work, storage: Object.entries(items) });

  test('keeps what each of two windows changed', () => {
    const [base, mine, theirs] = [
      { a: '1', b: '1', c: '1' },
      { a: '2', b: '1' },
      { a: '1', b: '3', c: '1', d: '4' },
    ].map(holding);
    expect(rebase(mine, base, theirs)).toEqual(holding({ a: '2', b: '3', d: '4' }));
  });

  test.each([
    ['did not get', '1', '2'],
    ['got', '2', '1'],
  ])('is handed on by a page that closed while a write %s through', (_, stored, last) => {
    const [base, sent] = [holding({ best: '1' }), holding({ best: '2' })];
    const unsaved = { base, sent, work: holding({ best: last }) };
    expect(applyUnsaved(unsaved, holding({ best: stored }))).toEqual(unsaved.work);
  });

  test('comes from a progress file with any keys, and Undo takes it out', async () => {
    const saved = {
      ...work,
      storage: [
        ['best', '50'],
        ['__proto__', 'x'],
      ],
    };
    const text = writeProgressFile({ name: '', lastStep: null, work: [saved], assets: {} });
    const [loaded] = (await readProgressFile(new Blob([text]))).work;
    const here = holding({ best: '0', own: '1' });
    const merged = mergeWork(here, loaded);
    expect(merged.storage).toEqual([
      ['best', '50'],
      ['own', '1'],
      ['__proto__', 'x'],
    ]);
    expect(rebase(here, merged, { ...merged, hintsOpened: 1 }).storage).toEqual(here.storage);
  });
});

describe('files', () => {
  test('are offered once, however often their frame is replayed', async () => {
    const { after, workspace, window, controller, effects } = await running('SAVES');
    const names = () => effects.offers.waiting.value.map(({ name }) => name);
    expect(names()).toEqual(['art.png']);
    effects.offers.dismiss();
    await after(() => controller.scrub(5));
    await after(() => controller.setPlaying(true));
    await after(() => window.type('SAVES more'));
    expect(names()).toEqual([]);
    await after(() => workspace.run());
    expect(names()).toEqual(['art.png']);
  });

  test('are offered for the edit that first saves them', async () => {
    const { after, window, workspace, clock } = await running('nothing');
    await after(() => window.type('SAVES'));
    await clock.advance(1000);
    expect(workspace.effects.value.offers.waiting.value).toHaveLength(1);
  });

  test('keep their places when more come than there is room for', () => {
    const offers = new FileOffers();
    for (let frame = 0; frame < 500; frame++) offers.add(`${frame}.png`, new Blob());
    expect(offers.waiting.value.at(-1).name).toBe(`${MOST_FILES - 1}.png`);
    expect(offers.hasLeftOut.value).toBe(true);
  });

  test('are refused by name if they are too large, or only an address', () => {
    const offers = new FileOffers();
    offers.add('a.bin', new Blob([new Uint8Array(50_000_001)]));
    offers.add('b.png', 'https://example.com/b.png');
    expect(offers.waiting.value).toEqual([
      { name: 'a.bin', refusal: 'tooLarge' },
      { name: 'b.png', refusal: 'unreadable' },
    ]);
  });

  test.each([
    ['../../絵.png', '', '_.._絵.png'],
    ['cat\u202Egnp.exe', '', 'catgnp.exe'],
    ['', 'image/png', 'download.png'],
    ['scores', 'text/plain;charset=utf-8', 'scores.txt'],
    ['run.bat. ', '', 'run.bat'],
    [`${'a'.repeat(300)}.json`, '', `${'a'.repeat(56)}.json`],
  ])('the name %j is made safe', (given, type, safe) => {
    expect(offeredName(given, type)).toBe(safe);
  });
});

test('if its code cannot be fetched, the run says so and the next one stores', async () => {
  const { clock, window, workspace, steps, store } = await openedWindow();
  window.isOffline = true;
  void workspace.open({ ...steps[0], key: 'own', starter: filesOf('STORES') });
  await clock.advance(1000);
  expect(workspace.controller.shown.outcome.value.problems).toEqual([{ kind: 'compilerDied' }]);
  window.isOffline = false;
  workspace.run();
  await clock.advance(1000);
  expect((await store.get('own')).storage[0]).toEqual(['visits', '1']);
});
