import { expect, test } from 'vitest';
import { sourcePlace } from '../../core/source-map';
import { precompile } from '../../node/course/precompile';
import { Compiler } from './compile';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const compile = (texts) => precompile(filesOf(texts));

test('JavaScript, modules included, compiles without esbuild, and TypeScript says that it cannot', async () => {
  const modules = filesOf({ 'main.js': "import { a } from './a.js';", 'a.js': 'export let a;' });
  const { program } = await new Compiler().compile(modules);
  expect(program.scripts.map(({ name }) => name)).toEqual(['a.js', 'main.js']);
  expect(await new Compiler().compile(filesOf({ 'main.ts': '' }))).toEqual({
    problems: [{ kind: 'compilerBlocked' }],
  });
});

test('a syntax error’s column counts characters, not bytes', async () => {
  const { problems } = await compile({ 'main.ts': "\nconst 名前 = 'にほん' 2;" });
  expect(problems[0].place).toEqual({ file: 'main.ts', line: 2, column: 17 });
});

test('a place in the running script maps back through guards and types', async () => {
  const text = 'type A = number;\n\n// note\nfor (let i: A = 0; i < 2; i++) boom(i);';
  const { program } = await compile({ 'main.ts': text });
  const lines = program.scripts[0].code.split('\n');
  const index = lines.findIndex((line) => line.includes('boom'));
  const running = { file: 'main.ts', line: index + 1, column: lines[index].indexOf('boom') };
  expect(sourcePlace(running, program)).toEqual({ file: 'main.ts', line: 4, column: 31 });
});

test('a missing file or export is named with its line', async () => {
  const main = "import { a, b } from './a';\nimport './gone';\nconsole.log(a, b);";
  expect(
    (await compile({ 'main.ts': main, 'a.ts': 'export const a = 1;' })).problems,
  ).toMatchObject([
    { kind: 'missingExport', name: 'b', place: { line: 1 } },
    { kind: 'missingFile', path: './gone', place: { line: 2 } },
  ]);
});

test.each([
  ['function setup() { createCanvas(9, 9); }', true],
  ['window.draw = () => background(0);', true],
  ['function setup() { print(createNumberDict(1, 2)); }', true],
  ['new p5(() => {});', true],
  ['function draw() { ctx.fill(); }', false],
  ['function draw() { circle(); } function circle() {}', false],
  ['function draw(text) { for (const line of text) console.log(line); }', false],
])('whether %s is a p5 sketch: %s', async (text, expected) => {
  expect((await compile({ 'main.js': text })).program.usesP5).toBe(expected);
});

test('the limits are 30 files and 500,000 bytes', async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}.js`, '']));
  expect(await compile(many(30))).toHaveProperty('program');
  expect(await compile(many(31))).toEqual({ problems: [{ kind: 'tooManyFiles', limit: 30 }] });
  expect(await compile({ 'main.js': `//${'あ'.repeat(166_666)}` })).toHaveProperty('program');
  expect((await compile({ 'main.js': `//${'あ'.repeat(166_667)}` })).problems[0].kind).toBe(
    'tooLarge',
  );
});
