import { javascript } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { nudged } from './nudge';
import { tunableAtCaret } from './tunables';

const at = (marked: string) =>
  tunableAtCaret(
    EditorState.create({
      doc: marked.replace('|', ''),
      selection: { anchor: marked.indexOf('|') },
      extensions: javascript(),
    }),
  );

test.each([
  ['0.25', 5, '0.30'],
  ['0.1', 2, '0.3'],
  ['0.01', -1, '0.00'],
  ['-0.01', 1, '0.00'],
  ['1', -3, '-2'],
  ['.5', 0, '.5'],
])('%s moved by %i steps is %s', (literal, steps, result) => {
  expect(nudged(literal, steps)).toBe(result);
});

test('a minus sign belongs to a number unless it subtracts', () => {
  expect(at('a = -1|2')?.text).toBe('-12');
  expect(at('a = b - |12')).toMatchObject({ text: '12', mayBeNegative: true });
});

test('a number may not go below 0 where the sign would not parse', () => {
  expect(at('a = b-1|')?.mayBeNegative).toBe(false);
  expect(at('a = 2| ** b')?.mayBeNegative).toBe(false);
});

test('digits in names, comments and other bases are left alone', () => {
  for (const code of ['x1| = a', '// 1|2', 'a = 0x1|f', 'a = 1e|3', 'a = 01|7']) {
    expect(at(code)).toBeUndefined();
  }
});
