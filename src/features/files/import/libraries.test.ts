import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addOnsLast, looksLikeLibrary } from './libraries';

const published = (path) => readFileSync(`node_modules/${path}`, 'utf8');
const own = (length) => 'function move() {\n  x += 1;\n}\n'.repeat(length / 30);

test.each([
  ['its name', 'physics.min.js', own(300)],
  ['being minified', 'ui.js', published('preact/dist/preact.module.js')],
  ['its wrapper', 'csv.js', published('papaparse/papaparse.js')],
  ['its length and folder', 'js/vendor/physics.js', own(30_000)],
  ['its length and a known name', 'matter.js', own(30_000)],
  ['a known name and its folder', 'libraries/p5.collide2d.js', own(300)],
])('a library is known by %s', (_, name, text) => {
  expect(looksLikeLibrary({ name, text })).toBe(true);
});

test.each([
  ['a short file in lib', 'lib/helpers.js', own(3000)],
  ['a sketch about states of matter', 'matter.js', own(3000)],
  ['a long game', 'world.js', own(200_000)],
  ['a long game with a licence', 'game.js', `// MIT License\n${own(60_000)}`],
  ['a level on one line', 'level.js', `const level = [${'1,0,'.repeat(20_000)}];`],
  ['TypeScript', 'lib/matter.ts', own(30_000)],
])('%s is the learner’s own', (_, name, text) => {
  expect(looksLikeLibrary({ name, text })).toBe(false);
});

test('an add-on comes after the library that it names', () => {
  const ordered = addOnsLast([
    { name: 'matter-wrap.min.js', text: 'Matter.use()' },
    { name: 'play.min.js', text: `planck.World();${own(3000)}` },
    { name: 'matter.min.js', text: own(600) },
    { name: 'planck.min.js', text: own(900) },
  ]);
  expect(ordered.map(({ name }) => name.split('.')[0])).toEqual([
    'planck',
    'matter',
    'matter-wrap',
    'play',
  ]);
});
