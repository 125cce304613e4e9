import { expect, test } from 'vitest';
import { usedAssets } from './used-assets';

const assets = {
  'Ship.png': 'a',
  'art/walk-1.png': 'b',
  'art/walk-2.png': 'c',
  'red-king.png': 'd',
};

test.each([
  ["image.src = 'ship.png';", ['Ship.png']],
  ["image.src = 'art/walk-' + n + '.png';", ['art/walk-1.png', 'art/walk-2.png']],
  ["load('red' + '-' + ['king', 'queen'][n] + '.png');", ['red-king.png']],
  ["ctx.fillStyle = 'red';", []],
])('%s takes %j', (text, names) => {
  expect(Object.keys(usedAssets([{ name: 'main.js', text }], assets))).toEqual(names);
});

test('an asset that is one of the program’s files is taken, used or not', () => {
  const files = [{ name: 'Ship.png', text: 'fledge-asset:1-a.b' }];
  expect(usedAssets(files, assets)).toEqual({ 'Ship.png': 'a' });
});
