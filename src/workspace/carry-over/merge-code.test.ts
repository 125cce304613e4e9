import { expect, test } from 'vitest';
import { finalFiles } from '../../core/lesson/types';
import { loadCourse } from '../../node/course/load';
import { BUILT_IN_LESSONS } from '../../node/paths';
import { mergeFiles, withOwnLiterals } from './merge-code';

const program = (...lines) => [{ name: 'main.js', text: `${lines.join('\n')}\n` }];

test('an answer is kept beside a line that the next step adds', () => {
  const base = program('a();', 'vx = -vx;', 'b();');
  const mine = program('a();', 'vx *= -1;', 'b();');
  const next = program('a();', 'vx = -vx;', 'more();', 'b();');
  expect(mergeFiles(mine, base, next)).toEqual({
    files: program('a();', 'vx *= -1;', 'more();', 'b();'),
    clashed: false,
  });
});

test('a colour survives a change to the same line', () => {
  const merged = mergeFiles(
    program("dot(x, 20, 'pink');"),
    program("dot(x, 20, 'gold');"),
    program("dot(x, radius, 'gold');"),
  );
  expect(merged).toEqual({ files: program("dot(x, radius, 'pink');"), clashed: false });
});

test('a number that the step sets on purpose wins, sign and all', () => {
  const merged = mergeFiles(program('vy = -7;'), program('vy = 2;'), program('vy = 3;'));
  expect(merged.files).toEqual(program('vy = 3;'));
});

test('rewriting the line that the next step changes is a clash', () => {
  const merged = mergeFiles(program('x += 1;'), program('x = x + 1;'), program('x = x + vx;'));
  expect(merged).toEqual({ files: program('x = x + vx;'), clashed: true });
});

test('literals are picked out of an attempt, and the rest is left behind', () => {
  const base = program("colour = 'gold';", '// Your turn.', 'size = 5;');
  const mine = program("colour = 'pink';", 'nonsense(', 'size = -9;');
  expect(withOwnLiterals(base, mine)).toEqual(
    program("colour = 'pink';", '// Your turn.', 'size = -9;'),
  );
});

test('through the whole course, a solution merges into exactly the next starter', () => {
  for (const { steps } of loadCourse(BUILT_IN_LESSONS).lessons) {
    for (const [index, next] of steps.slice(1).entries()) {
      const base = finalFiles(steps[index]);
      expect(mergeFiles(base, base, next.starter)).toEqual({ files: next.starter, clashed: false });
    }
  }
});
