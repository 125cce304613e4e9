import { runInNewContext } from 'node:vm';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { orderByNeeds } from './order-by-needs';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

test.each(
  Object.entries({
    'classes that extend each other': [
      'class Shape {}',
      'class Cat extends Shape {}',
      'class Kitten extends Cat { static litter = [new Cat()]; }',
      'done(new Kitten());',
    ],
    'constants, with functions that use each other later': [
      'const SIZE = 4; function draw() { return new Ball(); }',
      'const HALF = SIZE / 2; class Ball { size = LATE; }',
      'const LATE = [1].map(() => HALF); done();',
    ],
    'a call that reaches other files through functions and methods': [
      'class Wall {}',
      'const COUNT = 3;',
      'class Game { constructor() { this.build(); } build() { return [new Wall(), COUNT]; } }',
      'function start() { done(new Game()); } start();',
    ],
    'a namespace that each file makes': [
      'var Game = Game || {}; Game.Shape = function () {};',
      'var Game = Game || {}; Game.Cat = function () {}; Game.Cat.prototype = new Game.Shape();',
      'var Game = Game || {}; done(new Game.Cat());',
    ],
    'globals that are set, in functions that run at once': [
      '(function () { const board = 1; window.Tools = { board }; })();',
      'speed = Tools.board;',
      'const board = speed; done();',
    ],
    'a variable that one file declares and another sets': [
      'let score = 0; const START = 1;',
      'score = START; done();',
    ],
  }),
)('%s load, in whichever order they are given', async (_, texts) => {
  const files = texts.map((text, at) => ({ name: `${at}.js`, text }));
  for (const given of permutations(files)) {
    let isDone = false;
    const window = { done: () => (isDone = true) };
    window.window = window;
    for (const name of await orderByNeeds(given, [])) {
      runInNewContext(files.find((file) => file.name === name).text, window);
    }
    expect(isDone).toBe(true);
  }
});

test('scripts that need nothing, need each other or do not parse stay as they were given', async () => {
  const files = filesOf({
    'z.js': 'function z() { return a; }',
    'broken.js': 'class {',
    'a.js': 'const a = b;',
    'b.js': 'const b = a;',
  });
  expect(await orderByNeeds(files, [])).toEqual(['z.js', 'broken.js', 'a.js', 'b.js']);
});

test('the module that imports the others comes last, in TypeScript too', async () => {
  const files = filesOf({
    'game.ts': "import { a } from './a'; const b: number = a;",
    'a.ts': 'export const a: number = 1;',
    'plain.js': 'let c;',
  });
  expect(await orderByNeeds(files, [], transform)).toEqual(['plain.js', 'a.ts', 'game.ts']);
});

test('a new script is fitted in among settled ones, which keep their order', async () => {
  const files = filesOf({
    'cat.js': 'class Cat extends Shape {}',
    'dog.js': 'const dog = 1;',
    'shape.js': 'class Shape {}',
    'main.js': '',
  });
  expect(await orderByNeeds(files, ['cat.js', 'dog.js', 'main.js'])).toEqual([
    'shape.js',
    'cat.js',
    'dog.js',
    'main.js',
  ]);
});
