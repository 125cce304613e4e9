import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ORDER_FILE } from '../../core/file-kinds';
import { precompile } from '../../node/course/precompile';
import { orderOf, orderWithMore, withOrder } from './ordering';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const empty = (...names) => names.map((name) => ({ name, text: '' }));
const namesOf = (items) => items.map(({ name }) => name);

// Written by the compiler of commit 97a2055.
const VERSION_1 = JSON.parse(readFileSync('test-support/fixtures/order-v1.json', 'utf8'));

test.each(VERSION_1)('a program of version 1 still runs $order', async (expected) => {
  const files = filesOf(expected.texts);
  const { scripts } = (await precompile(files)).program;
  expect(namesOf(scripts)).toEqual(expected.order);
  expect(namesOf(scripts.filter(({ isEntry }) => isEntry))).toEqual(expected.entries);
  if (!expected.order.some((name) => name.includes('#')))
    expect(orderOf(files)).toEqual(expected.order);
});

test('any order can be chosen, and is the one that is shown and run', async () => {
  const names = ['main.js', 'sketch.js', 'a.js', 'b.js'];
  const orders = fc.shuffledSubarray(names, { minLength: names.length });
  await fc.assert(
    fc.asyncProperty(orders, orders, async (first, second) => {
      const files = withOrder(withOrder(empty(...names), first), second);
      const { program } = await precompile(files);
      expect(orderOf(files)).toEqual(second);
      expect(namesOf(program.scripts)).toEqual(second);
      expect(program.extras).toBeUndefined();
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('new scripts run oldest first, before the main one, and need no order file', () => {
  let files = empty('main.js');
  for (const name of ['shape.js', 'cat.js']) {
    files = withOrder([...files, ...empty(name)], orderWithMore(files, [name]));
  }
  expect(orderOf(files)).toEqual(['shape.js', 'cat.js', 'main.js']);
  expect(namesOf(files)).not.toContain(ORDER_FILE);
});

test('once the main script has been moved up, a new one runs last', () => {
  const files = withOrder(empty('a.js', 'main.js'), ['main.js', 'a.js']);
  expect(orderWithMore(files, ['b.js'])).toEqual(['main.js', 'a.js', 'b.js']);
});
