import { expect, test } from 'vitest';
import { MemoryStore } from '../../../workspace/saved-work/store';
import { keepStoredItems } from './stored-items';

const BEST = [['best', '12']];

/** Opens a link to some code, and gives the items that its program finds and a way to store others. */
async function visit(players, key, text = 'play();') {
  const own = new MemoryStore();
  await keepStoredItems({ key, starter: [{ name: 'main.js', text }] }, own, players);
  return {
    found: (await own.get(key)).storage,
    store: (storage) => own.update(key, (work) => ({ ...work, storage })),
  };
}

test('a best score is found by another link to the same code, and by no other code', async () => {
  const players = new MemoryStore();
  const first = await visit(players, 'shared//a');
  expect(await players.all()).toEqual([]);
  await first.store(BEST);
  expect((await visit(players, 'shared//b')).found).toEqual(BEST);
  expect((await visit(players, 'shared//c', 'other();')).found).toBeUndefined();
});

test('a best score that is cleared and brought back is there at the next visit', async () => {
  const players = new MemoryStore();
  await (await visit(players, 'shared//a')).store(BEST);
  const { found, store } = await visit(players, 'shared//a');
  await store([]);
  await store(found);
  expect((await visit(players, 'shared//a')).found).toEqual(BEST);
});
