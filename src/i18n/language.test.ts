import { expect, test } from 'vitest';
import { localise } from './language';

const words = (run: string) => ({
  run,
  count: (n) => `${n}`,
  sides: { left: '←' },
  steps: ['1', '2'],
});
const [en, ja, ko] = ['Run', '実行', '실행'].map(words);

test('each language gets its own words', () => {
  const text = localise({ en, ja, ko });
  expect([text('en').run, text('ja').run, text('ko').run]).toEqual(['Run', '実行', '실행']);
});

test.each([
  [undefined, 'ko'],
  [{ ...ko, run: undefined }, 'ko.run'],
  [{ ...ko, run: '' }, 'ko.run'],
  [{ ...ko, count: '개' }, 'ko.count'],
  [{ ...ko, sides: {} }, 'ko.sides.left'],
  [{ ...ko, steps: ['1'] }, 'ko.steps.1'],
])('what a translation lacks is named: %#', (lacking, path) => {
  expect(() => localise({ en, ja, ko: lacking })).toThrow(new Error(`Not translated: ${path}`));
});
