import { expect, onTestFinished, test, vi } from 'vitest';
import { inEveryLanguage, localise } from './language';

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

test('a page is refused the words of another language, unless they are in every language', () => {
  vi.stubGlobal('document', { documentElement: { lang: 'ko' } });
  onTestFinished(() => void vi.unstubAllGlobals());
  // In a built site, all three imports lead to the page's own file.
  for (const text of [localise({ en: ko, ja: ko, ko }), localise({ en, ja, ko })]) {
    expect([text().run, text('ko').run]).toEqual(['실행', '실행']);
    expect(() => text('ja')).toThrow('no words in "ja"');
  }
  expect(inEveryLanguage({ en, ja, ko })('ja').run).toBe('実行');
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
