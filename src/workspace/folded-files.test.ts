import { expect, test } from 'vitest';
import { foldedFiles } from './folded-files';

const names = ['a', 'b', 'c', 'd', 'e'];
const starter = names.map((name) => ({ name, text: name }));
const task = { key: 'lesson/step', starter, shownFiles: ['a'] };

test('a file keeps its tab if the step is about it, or it is changed or wanted', () => {
  const files = starter.with(1, { name: 'b', text: 'changed' });
  expect(foldedFiles(names, task, files, new Set(['c']))).toEqual(['d', 'e']);
});

test('nothing is folded among three files, or outside a lesson', () => {
  expect(foldedFiles(names.slice(0, 3), task, starter, new Set())).toEqual([]);
  expect(foldedFiles(names, { key: 'program', starter }, starter, new Set())).toEqual([]);
});
