import { expect, test, vi } from 'vitest';
import { Names } from '../names';
import { valueAt, valueRows } from './values';

vi.stubGlobal('CanvasRenderingContext2D', class {});

test('every kind of list offers how many it holds, at any depth', () => {
  const names = new Names();
  names.expose('main.js', {
    hunters: [{}, {}],
    none: [],
    xs: new Float32Array(3),
    held: new Set(['a']),
    game: { cells: new Map(Object.entries({ a: 1, b: 2, c: 3, d: 4 })), length: 9 },
  });
  const counts = valueRows(names, [['main.js', 'game']]).flatMap(({ path, countKey }) =>
    countKey ? `${path.at(-1)}.${countKey} ${valueAt(names, [...path, countKey])}` : [],
  );
  expect(counts).toEqual([
    'hunters.length 2',
    'none.length 0',
    'xs.length 3',
    'held.size 1',
    'cells.size 4',
  ]);
  expect(valueAt(names, ['main.js', 'game', 'length'])).toBe(9);
});
