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

const library = (name, code) => ({
  name,
  text: 'fledge-asset:1-a.b',
  url: code && `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`,
});

test('a library runs first and as it is, whatever its size', async () => {
  const code = `var 数 = 0; while (数 < 9) 数++; // import "it"${' '.repeat(600_000)}`;
  const { program } = await new Compiler().compile([
    ...filesOf({ 'a.js': '' }),
    library('big.js', code),
  ]);
  expect(program.scripts).toMatchObject([
    { code, isLibrary: true, isModule: false },
    { name: 'a.js' },
  ]);
});

test('libraries are imported, by the learner and by each other', async () => {
  const importing = (name) =>
    new Compiler().compile([
      {
        name: 'index.html',
        text: `<script type="module">import { ${name} } from './lib/a.js';</script>`,
      },
      library('lib/a.js', 'import{b as c}from"./b.js";export{c as a};'),
      library('lib/b.js', 'const b=1;export{b};'),
    ]);
  expect((await importing('a')).program.scripts.slice(1)).toMatchObject([
    { isModule: true, code: 'import{b as c}from"program/lib/b";export{c as a};' },
    { isModule: true, name: 'lib/b.js' },
  ]);
  expect((await importing('z')).problems).toMatchObject([{ kind: 'missingExport', name: 'z' }]);
});

test('a library with no exports can be imported for what it does', async () => {
  const main = { name: 'main.js', text: "import './a.js';" };
  const { program } = await precompile([main, library('a.js', 'window.a = 1;')]);
  expect(program.scripts[0]).toMatchObject({ name: 'a.js', isModule: true });
});

test('a library that a link left out is named', async () => {
  const { program } = await precompile([...filesOf({ 'a.js': '' }), library('matter.js')]);
  expect(program.extras.warnings).toMatchObject([{ kind: 'missingAsset', address: 'matter.js' }]);
});

test('the limits are 500 files and 500,000 bytes', async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}.js`, '']));
  expect(await compile(many(500))).toHaveProperty('program');
  expect(await compile(many(501))).toEqual({ problems: [{ kind: 'tooManyFiles', limit: 500 }] });
  expect(await compile({ 'main.js': `//${'あ'.repeat(166_666)}` })).toHaveProperty('program');
  expect((await compile({ 'main.js': `//${'あ'.repeat(166_667)}` })).problems[0].kind).toBe(
    'tooLarge',
  );
});
