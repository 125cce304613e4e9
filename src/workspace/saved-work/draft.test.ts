import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FakeStorage } from '../../../test-support/fake-storage';
import { newWork } from '../../core/work';
import { assetsIn, keepAsset } from './assets';
import { Draft } from './draft';

const TASK = 'lesson/step';
const filesOf = (text) => [{ name: 'main.js', text }];
const textOf = ({ files }) => files[0].text;
const fresh = (text = 'start') => newWork(TASK, filesOf(text), filesOf(text));
const idle = () => new Promise((resolve) => setImmediate(resolve));

async function openDraft(store, starter = fresh()) {
  const draft = new Draft(store, (await store.get(TASK)) ?? starter);
  await draft.open(starter.starter);
  return draft;
}

const actions = fc.array(
  fc.record({
    window: fc.nat(1),
    does: fc.constantFrom(
      'type',
      'type',
      'type',
      'reset',
      'hint',
      'reopen',
      'fail',
      'wait',
      'wait',
    ),
  }),
  { maxLength: 30, size: 'max' },
);

test('two windows with slow and failing storage lose no text, and end in step', async () => {
  const property = fc.asyncProperty(fc.scheduler(), actions, async (scheduler, steps) => {
    const storage = new FakeStorage((promise) => scheduler.schedule(promise));
    const stores = [storage.openWindow(), storage.openWindow()];
    const drafts = stores.map((store) => new Draft(store, fresh()));
    const typed = [];
    for (const [turn, { window, does }] of steps.entries()) {
      const draft = drafts[window];
      if (does === 'type') {
        const text = `${textOf(draft.work.value)} <${turn}>`;
        typed.push(`<${turn}>`);
        void draft.save(filesOf(text));
        expect(textOf(draft.work.value)).toBe(text);
      }
      if (does === 'reset') void draft.save(filesOf('start'), 'reset');
      if (does === 'hint') void draft.note({ hintsOpened: 1 });
      if (does === 'reopen') {
        draft.close();
        drafts[window] = new Draft(stores[window], fresh());
        void drafts[window].open(fresh().starter);
      }
      if (does === 'fail') storage.isFull = !storage.isFull;
      await idle();
      if (does === 'wait' && scheduler.count() > 0) await scheduler.waitNext(1);
    }
    storage.isFull = false;
    await scheduler.waitIdle();
    for (const store of stores) if (store.failing.value) void store.refresh();
    await scheduler.waitIdle();

    const stored = storage.works.get(TASK) ?? fresh();
    const everything = [stored, ...stored.history].map(textOf).join();
    for (const word of typed) expect(everything).toContain(word);
    for (const { work } of drafts) {
      expect(textOf(work.value)).toBe(textOf(stored));
      expect(work.value.hintsOpened).toBe(Number(steps.some(({ does }) => does === 'hint')));
    }
    expect(stores.map(({ failing }) => failing.value)).toEqual([false, false]);
  });
  await fc.assert(property, { seed: 12, numRuns: 400 });
});

test('in one window, slow writes never bring older text back or fill the history', async () => {
  const waits = fc.array(fc.nat(3), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(fc.scheduler(), waits, async (scheduler, keys) => {
    const storage = new FakeStorage((promise) => scheduler.schedule(promise));
    const draft = new Draft(storage.openWindow(), fresh());
    for (const [key, replies] of keys.entries()) {
      const files = filesOf(`${key}`);
      void draft.save(files);
      for (let reply = 0; reply < replies; reply++) {
        await idle();
        if (scheduler.count() > 0) await scheduler.waitNext(1);
        expect(draft.work.value.files).toBe(files);
      }
    }
    await scheduler.waitIdle();
    expect(storage.works.get(TASK)).toMatchObject({ files: draft.work.value.files, history: [] });
  });
  await fc.assert(property, { seed: 12, numRuns: 100 });
});

test('a burst of keys is one write, and is stored when its promise resolves', async () => {
  const storage = new FakeStorage();
  const draft = await openDraft(storage.openWindow());
  const before = storage.writes;
  const [first] = [...'abcdef'].map((key) => draft.save(filesOf(key)));
  await first;
  expect([storage.writes - before, textOf(storage.works.get(TASK))]).toEqual([1, 'f']);
});

test('a closed draft stays as it was, and its note spares later text', async () => {
  const storage = new FakeStorage();
  const left = await openDraft(storage.openWindow());
  left.close();
  await (await openDraft(storage.openWindow())).save(filesOf('later'));
  await idle();
  expect(textOf(left.work.value)).toBe('start');
  await left.note({ passed: true });
  expect(storage.works.get(TASK)).toMatchObject({ passed: true, files: filesOf('later') });
});

test('a step that is only opened in another language leaves this window’s starter', async () => {
  const storage = new FakeStorage();
  const english = await openDraft(storage.openWindow());
  await new Draft(storage.openWindow(), fresh('はじめ')).open(fresh('はじめ').starter);
  await idle();
  expect(textOf(english.work.value)).toBe('start');
  await english.save(filesOf('mine'));
  expect(await english.versions()).toEqual([]);
});

test('the next page finishes the write of one that closed, with nothing set aside', async () => {
  const storage = new FakeStorage();
  const sent = { ...fresh(), files: filesOf('a'), edited: true };
  storage.works.set(TASK, sent);
  const store = storage.openWindow();
  store.adopt({ base: fresh(), sent, work: { ...sent, files: filesOf('ab') } });
  expect(await store.get(TASK)).toMatchObject({ files: filesOf('ab'), history: [] });
});

test('what full storage refuses is listed by every window, even a later one', async () => {
  const storage = new FakeStorage();
  const [store, early] = [storage.openWindow(), storage.openWindow()];
  const draft = await openDraft(store);
  storage.isFull = true;
  const files = [...filesOf('held'), await keepAsset(store, 'cat.png', 'data:cat')];
  await draft.save(files);
  const late = storage.openWindow();
  await idle();
  for (const window of [store, early, late]) {
    expect(await window.all()).toMatchObject([{ files }]);
    expect(await assetsIn(files, window)).toEqual({ 'cat.png': 'data:cat' });
  }
});
