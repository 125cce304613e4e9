import { expect, test } from 'vitest';
import { isSaveKey } from './keys';

test.each([
  ['Ctrl+S', { ctrlKey: true, key: 's', code: 'KeyS' }, true],
  ['Cmd+S with Caps Lock', { metaKey: true, key: 'S', code: 'KeyS' }, true],
  ['Korean', { ctrlKey: true, key: 'ㄴ', code: 'KeyS' }, true],
  ['an input method', { ctrlKey: true, key: 'Process', code: 'KeyS' }, true],
  ['Russian', { ctrlKey: true, key: 'ы', code: 'KeyS' }, true],
  ['Dvorak’s S', { ctrlKey: true, key: 's', code: 'Semicolon' }, true],
  ['Dvorak’s O', { ctrlKey: true, key: 'o', code: 'KeyS' }, false],
  ['Polish AltGr+S', { ctrlKey: true, altKey: true, key: 'ś', code: 'KeyS' }, false],
  ['S alone', { key: 's', code: 'KeyS' }, false],
])('%s', (_, press, isSave) => {
  expect(Boolean(isSaveKey(press))).toBe(isSave);
});
