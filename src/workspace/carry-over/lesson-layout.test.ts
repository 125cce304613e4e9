import { expect, test } from 'vitest';
import { withLessonLayout } from './lesson-layout';

const filesOf = (text) => [{ name: 'main.js', text }];
const restored = (given, draft) =>
  withLessonLayout(filesOf(draft), { starter: filesOf(given) })[0].text;

test('a list that was spread over lines is joined again, with the learner’s literals and lines', () => {
  expect(restored("const a = ['red', 2];\n", "mine();\nconst a = [\n  'pink',\n  2,\n];\n")).toBe(
    "mine();\nconst a = ['pink', 2];\n",
  );
});

test('the brackets that a long return is given are taken off', () => {
  expect(restored('return a || b;\n', 'return (\n  a ||\n  b\n);\n')).toBe('return a || b;\n');
});

test.each([
  ['brackets', 'f(\n  (a + b) * c,\n);\n'],
  ['a name', 'f(\n  a + b * d,\n);\n'],
  ['a comment', 'f(\n  a + b * c, // mine\n);\n'],
  ['only spaces', '  f( a+b*c );\n'],
])('a statement in which the learner has changed %s is left as it is', (_, draft) => {
  expect(restored('f(a + b * c);\n', draft)).toBe(draft);
});

test.each([
  ['x = 1 + f(a, 2) * b / c;\n', 'x = 1 + (f(a, 2) * b) / c;\n', true],
  ['x = a + b / c;\n', 'x = (a + b) / c;\n', false],
  ['x = d / a * b / c;\n', 'x = d / (a * b) / c;\n', false],
  ['x = a * b ** c;\n', 'x = (a * b) ** c;\n', false],
])('brackets in a product go only if they change nothing: %j', (given, draft, areIdle) => {
  expect(restored(given, draft)).toBe(areIdle ? given : draft);
});
