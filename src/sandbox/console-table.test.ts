import { expect, test, vi } from 'vitest';
import { tableOf } from './console-table';

test('a huge table is cut, and says by how much', () => {
  const wide = Object.fromEntries(
    Array.from({ length: 500 }, (_, at) => [`k${at}`, 'a'.repeat(99)]),
  );
  const table = tableOf(new Array(1_000_000).fill(wide));
  expect(table).toHaveLength(102);
  expect(table[0].slice(-2)).toEqual(['k19', '…']);
  expect(table[1][1]).toHaveLength(61);
  expect(table.at(-1)).toEqual(['… +999900']);
});

test('a table calls no getter, and survives a circle', () => {
  const get = vi.fn();
  const row = Object.defineProperty({ self: {} }, 'x', { get, enumerable: true });
  row.self = row;
  expect(tableOf([row])[1]).toEqual(['0', '{ self: (circular), x: (getter) }', '(getter)']);
  expect(get).not.toHaveBeenCalled();
});

test('a map has a row for each key', () => {
  expect(tableOf(new Map([['a', { x: 1 }]]))).toEqual([
    ['(index)', 'x'],
    ['a', '1'],
  ]);
});

test.each([[5], ['text'], [[]], [{}], [null]])('%j makes no table', (data) => {
  expect(tableOf(data)).toBeUndefined();
});
