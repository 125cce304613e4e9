import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../core/lesson/markdown';
import { matchesLine } from '../verify-variations';
import { ownNames, withHarmless } from './harmless';
import { mutantsOf } from './mutants';

const filesOf = (text, name = 'main.js') => [{ name, text }];

/** What each mutant of one kind makes of the lines that were added to a starter. */
function mutated(kind, starter, added) {
  return mutantsOf(filesOf(starter), filesOf(starter + added))
    .filter((mutant) => mutant.kind === kind)
    .map(({ files }) => files[0].text.slice(starter.length).replace(/\s+/g, ' ').trim())
    .sort();
}

const BALL = 'const radius = 20;\nlet x = 1, y = 2, vx = 3;\nx += vx;\n';

test('only the lines that the learner writes are mutated, one slip at a time', () => {
  const line = 'if (x > 400 - radius) vx = -vx;\n';
  expect(mutated('sign', BALL, line)).toEqual([
    'if (x < 400 - radius) vx = -vx;',
    'if (x > 400 + radius) vx = -vx;',
    'if (x > 400 - radius) vx = vx;',
  ]);
  expect(mutated('axis', BALL, line)).toEqual(['if (y > 400 - radius) vx = -vx;']);
  expect(mutated('constant', BALL, line)).toContain('if (x > 400 - 20) vx = -vx;');
  expect(mutated('drop', BALL, line)).toEqual([';', 'if (x > 400 - radius) ;']);
  expect(mutantsOf(filesOf(BALL), filesOf(BALL))).toEqual([]);
});

test('a name that the learner chose, or that another hides, is no constant to type in', () => {
  expect(mutated('constant', BALL, 'const gap = 5;\nf(gap);\n')).toEqual([]);
  expect(mutated('constant', BALL, 'function f(radius) { g(radius); }\n')).toEqual([]);
});

test('statements change places only where that should show, and leave the ends of loops', () => {
  expect(mutated('move', '', "console.log('a');\nconsole.log('b');\n")).toEqual([
    "console.log('b'); console.log('a');",
  ]);
  expect(mutated('move', '', 'x += vx;\ny += vy;\n')).toEqual([]);
  expect(mutated('move', '', 'for (const b of balls) {\n  count += 1;\n}\n')).toEqual([
    'for (const b of balls) { } count += 1;',
  ]);
});

test('no mutant makes a loop endless, and a long solution has 24 of all kinds', () => {
  expect(
    mutated('sign', '', 'for (let i = 0; i !== 9; i += 1) {}\nwhile (a > 9) a -= 1;\n'),
  ).toEqual([]);
  const mutants = mutantsOf(
    filesOf(BALL),
    filesOf(BALL + 'x = y + radius;\ny = x - 1;\n'.repeat(20)),
  );
  expect(mutants).toHaveLength(24);
  expect(new Set(mutants.map(({ kind }) => kind)).size).toBe(5);
});

test('only names that nobody gave are changed, and keys stay', () => {
  const solution =
    'let taken;\nfunction fall(drop: Drop) {\n  const { size } = drop, speed = size;\n  return { speed, taken, size: drop.size };\n}\n';
  const step = {
    starter: filesOf('let taken;\n', 'main.ts'),
    solution: { files: filesOf(solution, 'main.ts') },
    prose: parseMarkdown('Write `fall(drop)`, with any speed.'),
    afterword: [],
    goals: [],
  };
  expect(ownNames(step)).toEqual(['size', 'speed']);
  expect(withHarmless(step, ['names'])[1].text).toContain(
    'const { size: sizeOfMine } = drop, speedOfMine = sizeOfMine;\n  return { speed: speedOfMine, taken, size: drop.size };',
  );
});

test('in an exemption, only * is special', () => {
  expect(matchesLine('ctx.fillStyle = *', "  ctx.fillStyle = 'gold';")).toBe(true);
  expect(matchesLine('if (a[i] > b || c ^ d) {', 'if (a[i] > b || c ^ d) {')).toBe(true);
  expect(matchesLine('a.b', 'axb')).toBe(false);
  expect(matchesLine('x += vx;', 'ball.x += vx;')).toBe(false);
});
