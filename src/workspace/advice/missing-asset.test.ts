import { expect, test } from 'vitest';
import { ASSET_MARK } from '../../core/file-kinds';
import { explainMissingAsset } from './missing-asset';
import { Reading } from './reading';

function adviceFor(address: string) {
  const files = [
    { name: 'main.js', text: `const name = '${address}';\nload(name);` },
    { name: 'art/dragon.jpg', text: `${ASSET_MARK}1-a` },
    { name: 'tree.png', text: `${ASSET_MARK}1-b` },
  ];
  const place = { file: 'main.js', line: 2, column: 0 };
  return explainMissingAsset(
    { kind: 'missingAsset', address, frame: 0, place },
    new Reading(files),
  );
}

test.each([
  ['strar.png', 'star.png', true],
  ['star.jpg', 'star.png', true],
  ['star.pgn', 'star.png', true],
  ['star', 'star.png', true],
  ['ｓｔａｒ.png', 'star.png', true],
  ['coin.mp3', 'coin.wav', true],
  ['dragn.jpg', 'art/dragon.jpg', true],
  ['bird1.png', 'bird-1.png', true],
  ['bird.png', 'bird-1.png', false],
  ['bird-0.png', 'bird-1.png', false],
  ['coin', 'coin.png', false],
  ['img/star.png', 'star.png', false],
])('%s is taken for %s', (address, meant, isMended) => {
  const advice = adviceFor(address);
  expect(advice.text).toContain(`\`${meant}\``);
  expect(advice.place.line).toBe(1);
  expect(advice.fixed?.text).toBe(isMended ? `const name = '${meant}';\nload(name);` : undefined);
});

test.each(['unicorn.png', 'star.json', 'star.wav'])('%s is like no file', (address) => {
  expect(adviceFor(address)).toBeUndefined();
});

test('a stock file that the text does not name is not called missing', () => {
  expect(adviceFor('cat-1.png').id).toBe('unnamedStock');
});

test.each(['art/dragon.jpg', 'dragon.jpg', 'tree.png'])(
  '%s, whose bytes a link left behind, is not called misspelt or unnamed',
  (address) => {
    expect(adviceFor(address)).toBeUndefined();
  },
);
