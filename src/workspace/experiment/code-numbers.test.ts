import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { differsOnlyIn, numbersIn, variablesIn, withValue } from './code-numbers';

const program = (text, name = 'main.ts') => [{ name, text }];
const named = (text) => numbersIn(program(text)).map(({ name, value }) => [name, value]);

test.each([
  ['const sight = 60;', 'sight', 60],
  ['let a = b, vy: number = -2.5;', 'vy', -2.5],
  ['export const HUNTER: Species = { speed: 1.4 };', 'HUNTER.speed', 1.4],
  ["const game = { 'ball': { size: 1_000 } };", 'game.ball.size', 1000],
  ['boids.push({ vx: 2 });', 'vx', 2],
  ['class Hunter { private speed = 3; }', 'Hunter.speed', 3],
  ['class Hunter { constructor() { this.speed = 1e-3; } }', 'Hunter.speed', 0.001],
  ['hunter.maxSpeed = 2.4;', 'hunter.maxSpeed', 2.4],
  ['function grow(by = 5) {}', 'by', 5],
  ['let grazers = release(GRAZER, 40);', 'let grazers = release(GRAZER, ?)', 40],
  ['x += 3;', 'x += ?', 3],
])('%s has %s', (text, name, value) => {
  expect(named(text)).toEqual([[name, value]]);
});

test('numbers in types, keys, comments, strings and markup cannot be varied', () => {
  expect(named("let a: 1 | 2; const b = { 3: '4' }; // 5\nconst c = 6n;")).toEqual([]);
  const page = program('<p>7</p>\n<script>const size = 8;</script>', 'index.html');
  expect(numbersIn([...page, { name: 'a.css', text: 'p { order: 9 }' }])).toMatchObject([
    { name: 'size', line: 2, file: 'index.html' },
  ]);
});

test('a number keeps its id when it changes or lines come before it', () => {
  const idOf = (text) => numbersIn(program(text)).find(({ name }) => name === 'b').id;
  expect(idOf('const a = 1;\n\nconst b = -20;')).toBe(idOf('const b = 2;'));
});

test('a file of data offers its named numbers, some others, and the one at the caret', () => {
  const text = `const data = [${Array.from({ length: 5000 }, (_, at) => at)}];\nconst size = 7;`;
  const numbers = numbersIn(program(text), { file: 'main.ts', offset: text.indexOf('4321') + 2 });
  expect(numbers).toHaveLength(301);
  expect([numbers[0].name, numbers.at(-1).value]).toEqual(['size', 4321]);
});

test.each([
  ['return 10-2', -3, 13],
  ['return 10*2**x', -3, 90],
  ['return-2', 3, 3],
  ['return +2.5.toFixed(x)', 3, 3],
  ['return x - -2', 1e-7, 2 - 1e-7],
])('%s takes the value %d', (body, value, result) => {
  const files = program(`function f(x) { ${body} }`, 'main.js');
  const number = numbersIn(files).at(-1);
  const changed = withValue(files, number, value);
  parse(changed[0].text, { ecmaVersion: 'latest' });
  expect(new Function(`${changed[0].text}; return f(2)`)()).toBe(result);
  expect(differsOnlyIn(number, files, changed)).toBe(true);
});

test('any other edit is a difference', () => {
  const files = [...program('const a = 1; const b = 2;'), ...program('let c;', 'c.js')];
  const [a] = numbersIn(files);
  for (const changed of [
    [...program('const a = 1; const b = 3;'), files[1]],
    [...program('const a = 1 + 1; const b = 2;'), files[1]],
    [files[0], ...program('let d;', 'c.js')],
    [files[0]],
  ]) {
    expect(differsOnlyIn(a, files, changed)).toBe(false);
  }
});

test('variables are the top-level names that are not constants', () => {
  const text = 'const a = 1; let b, c = []; export var d; function f() { let e; }';
  expect(variablesIn(program(text)).map(([, name]) => name)).toEqual(['b', 'c', 'd']);
});
