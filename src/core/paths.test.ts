import { expect, test } from 'vitest';
import { nameFinder } from './paths';

const find = nameFinder([
  'old/cat/0.png',
  'game/cat/0.png',
  'game/old/dog/0.png',
  'game/dog/0.png',
]);

test.each([
  ['game/cat/0.png', 'game/cat/0.png'],
  ['./dog/0.png', 'game/dog/0.png'],
  ['Game\\Cat\\0.PNG', 'game/cat/0.png'],
  ['elsewhere/0.png', 'old/cat/0.png'],
  ['cat/1.png', undefined],
  ['https://example.com/0.png', undefined],
])('%s means %s', (path, name) => {
  expect(find(path)).toBe(name);
});
