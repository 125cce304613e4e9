import { expect, test } from 'vitest';
import { withMajor } from '../../core/p5-version';
import { p5MajorOf } from '../../core/program';
import { Compiler } from './compile';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const programOf = async (texts) => (await new Compiler().compile(filesOf(texts))).program;

test('a program that the runtime can serve has no extras', async () => {
  expect(
    await programOf({
      'main.js': "const c = document.querySelector('canvas'); c.getContext('2d');",
    }),
  ).not.toHaveProperty('extras');
});

test('only the lookups that are drawn on get a canvas', async () => {
  const { extras } = await programOf({
    'main.js':
      "score = document.getElementById('score'); this.view = document.querySelector('.view'); this.view.getContext('2d');",
  });
  expect(extras.lookups).toEqual({ canvases: ['.view'], holders: [], guesses: false });
});

test('a page runs the scripts that it names in a browser’s order, and no others', async () => {
  const { scripts } = await programOf({
    'index.html':
      '<script defer src="./b.js?v=2"></script><script type="x-shader">void main</script><script>1</script><script src="js/A.js"></script>',
    'a.js': '',
    'b.js': '',
    'unused.js': 'not JavaScript',
  });
  expect(scripts.map(({ name }) => name)).toEqual(['index.html#2', 'a.js', 'b.js']);
});

test('a syntax error in a page is placed in the page, even in a script’s tab', async () => {
  const { problems } = await new Compiler().compile(
    filesOf({ 'main.js': '<!doctype html>\n<p><script>let 1</script>' }),
  );
  expect(problems[0].place).toEqual({ file: 'main.js', line: 2, column: 15 });
});

test.each([
  ['https://cdn.invalid/libs/p5.js/1.9.2/p5.min.js', 1],
  ['https://cdn.invalid/libs/p5.js/0.5.2/p5.js', 1],
  ['https://cdn.invalid/libs/p5.js/2.0.5/p5.js', 2],
  ['//cdn.invalid/p5@2/lib/p5.js', 2],
  ['https://cdn.invalid/p5@1.11.2', 1],
  ['../libraries/p5.min.js', 1],
  ['https://cdn.invalid/p5.play.js', undefined],
])('a script tag for %s asks for p5 %s', async (address, major) => {
  expect(p5MajorOf(await programOf({ 'index.html': `<script src="${address}"></script>` }))).toBe(
    major,
  );
});

test('a sketch is told of the major that it needs, until that is chosen', async () => {
  const files = filesOf({ 'sketch.js': 'function draw() {\n  fill(0); splineVertex(1, 2);\n}' });
  const warnings = async (each) => (await new Compiler().compile(each)).program.extras.warnings;
  expect(await warnings(files)).toMatchObject([
    { needs: 2, name: 'splineVertex', place: { line: 2 } },
  ]);
  expect(await warnings(withMajor(withMajor(files, 1), 2))).toEqual([]);
});
