import { expect, test } from 'vitest';
import { newWork } from '../../core/work';
import { MemoryStore } from '../saved-work/store';
import { joinProject } from './project';

const code = (text) => [{ name: 'main.js', text }];
const project = ['game/plan', 'game/score', 'game/recap'];
const step = (key, more = {}) => ({ key, starter: code('sample'), project, ...more });
const edit = (store, key, text, savedAt, more = {}) =>
  store.update(key, (work = newWork(key, [], code('sample'))) => ({
    ...work,
    ...more,
    files: code(text),
    savedAt,
    edited: true,
  }));

test('a project that has not been begun is left as it is', async () => {
  const store = new MemoryStore();
  await store.put(newWork('game/plan', code('looked at'), code('looked at')));
  await joinProject(step('game/score'), store);
  expect(await store.get('game/score')).toBeUndefined();
});

test('a step takes the program whole, with what it stored, but not the other step’s pass', async () => {
  const store = new MemoryStore();
  await edit(store, 'game/plan', 'mine', 1, { passed: true, storage: [['best', '7']] });
  await joinProject(step('game/recap'), store);
  expect(await store.get('game/recap')).toMatchObject({
    files: code('mine'),
    storage: [['best', '7']],
    passed: false,
    history: [],
  });
});

test('going back shows the latest program, and keeps the older one in the history', async () => {
  const store = new MemoryStore();
  await edit(store, 'game/plan', 'first', 1, { passed: true });
  await edit(store, 'game/score', 'second', 2);
  for (const key of ['game/plan', 'game/score', 'game/plan']) await joinProject(step(key), store);
  expect(await store.get('game/plan')).toMatchObject({
    files: code('second'),
    passed: true,
    history: [{ files: code('first') }],
  });
  expect((await store.get('game/score')).history).toEqual([]);
});

test('an assignment’s project is apart from the lesson’s', async () => {
  const store = new MemoryStore();
  await edit(store, 'a/game/plan', 'for school', 1);
  await edit(store, 'game/plan', 'for fun', 2);
  await joinProject(step('a/game/score', { assigned: { keyPrefix: 'a/' } }), store);
  expect((await store.get('a/game/score')).files).toEqual(code('for school'));
});
