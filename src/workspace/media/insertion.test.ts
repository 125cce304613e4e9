import { expect, test, vi } from 'vitest';
import { WORKING_PROGRAMS } from '../../../test-support/working-programs';
import { precompileForPage } from '../../node/course/precompile';
import { insertionFor, type Wanted } from './insertion';

const STAR: Wanted = { name: 'star.png', kind: 'picture', label: 'Star' };
const COIN: Wanted = { name: 'coin.wav', kind: 'sound', label: 'Coin' };
const LOADS_STAR = `const starImage = new Image();
starImage.src = 'star.png';
// Draw it in each frame, like this:
// ctx.drawImage(starImage, 100, 100, 48, 48);`;
const SKETCH = 'function setup() {\n  createCanvas(9, 9);\n}\n';

/** The first file is open, with the caret at its `‸`. */
function insert(wanted: Wanted, texts: Record<string, string>) {
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    text: text.replace('‸', ''),
  }));
  const offset = Math.max(0, Object.values(texts)[0].indexOf('‸'));
  return insertionFor(wanted, files, { file: files[0].name, offset });
}
const into = (text: string, wanted = STAR, name = 'main.js') =>
  insert(wanted, { [name]: text }).file.text;

test.each([
  ['', '§\n'],
  ['draw(1,‸ 2);\n', '§\n\ndraw(1, 2);\n'],
  ['// About go.\nfunction go() {}', '§\n\n// About go.\nfunction go() {}'],
  ['// My game\n\ngo();', '// My game\n\n§\n\ngo();'],
  ['/* My game\n\nby Ada */\n\ngo();', '/* My game\n\nby Ada */\n\n§\n\ngo();'],
  ['/* About\n\ngo. */\nfunction go() {}', '§\n\n/* About\n\ngo. */\nfunction go() {}'],
  ["import a from './a'; // Why\ngo();", "import a from './a'; // Why\n\n§\n\ngo();"],
  ["'use strict'; go();", "'use strict';\n\n§\n\n go();"],
  ["const ctx = canvas\n  .getContext('2d');\n", "§\n\nconst ctx = canvas\n  .getContext('2d');\n"],
  [
    "const ctx = canvas.getContext('2d');\n\nlet x;",
    "const ctx = canvas.getContext('2d');\n\n§\n\nlet x;",
  ],
  [
    'const canvas = document.querySelector(\nlet x = {',
    '§\n\nconst canvas = document.querySelector(\nlet x = {',
  ],
])('in %j the code is a paragraph near the top', (before, after) => {
  expect(into(before)).toBe(after.replace('§', LOADS_STAR));
});

test('a second file goes under the first, and the same file is not added twice', () => {
  const once = into('go();\n');
  expect(into(once, COIN)).toMatch(
    /48, 48\);\n\nconst coinSound = new Audio\('coin.wav'\);\n(\/\/.*\n)+\ngo\(\);\n$/,
  );
  expect(insert(STAR, { 'main.js': once })).toMatchObject({ isThere: true, file: { text: once } });
  expect(insert(STAR, { 'main.js': "// a.src = 'star.png';" }).isThere).toBeUndefined();
});

test.each([
  ['drawSprite(starImage, star);', 'starImage'],
  ['starImage = other;\ndrawSprite(starImage, star);', 'starImage2'],
  ['function show(starImage) { drawSprite(starImage); }', 'starImage2'],
])('beside %j the picture is called %s', (code, variable) => {
  expect(into(code)).toContain(`const ${variable} = `);
});

test.each([
  ['star.png', 'starImage3'],
  ['bird-1.png', 'bird1Image'],
  ['2 My Dog.JPG', 'my2MyDogImage'],
  ['ねこ.png', 'ねこImage'],
  ['★.png', 'myImage'],
  ['load.png', 'loadImage2'],
])('%s is called %s, which nothing else is', (name, variable) => {
  const texts = { 'main.js': 'let starImage;', 'index.html': '<p id="starImage2">' };
  expect(insert({ ...STAR, name }, texts).load).toContain(`const ${variable} = `);
});

test('the drawing line has the program’s own context, and the picture’s shape', () => {
  const { use } = insert(
    { ...STAR, aspect: 0.5 },
    { 'main.js': "const pen = c.getContext('2d');" },
  );
  expect(use).toBe('pen.drawImage(starImage, 100, 100, 48, 24);');
});

test('a p5 1 sketch loads in preload, which is made only if there is none', () => {
  const both = into(into(SKETCH), COIN).replace(/^\/\/.*\n/gm, '');
  expect(both).toBe(`let starImage;

let coinSound;

function preload() {
  coinSound = loadSound('coin.wav');
  starImage = loadImage('star.png');
}

${SKETCH}`);
  const { file } = insert(STAR, { 'main.ts': SKETCH, 'load.ts': 'const preload = () => {};' });
  expect(file.name).toBe('load.ts');
  expect(file.text).toMatch(
    /^let starImage: any;.*=> \{\n {2}starImage = loadImage\('star.png'\);\n\};$/s,
  );
});

test('a p5 2 sketch awaits in setup, and has the browser’s own sound', () => {
  const text = into(`// @p5 2\n${SKETCH}`);
  expect(text).toMatch(/^\/\/ @p5 2\n\nlet starImage;/);
  expect(text).toContain("async function setup() {\n  starImage = await loadImage('star.png');\n");
  expect(into(text, { ...STAR, name: 'gem.png' }).match(/async/g)).toHaveLength(1);
  expect(into(text, COIN)).toContain("new Audio('coin.wav')");
});

test('over plain http, where p5.sound cannot run, a sketch has the browser’s own sound', () => {
  vi.stubGlobal('isSecureContext', false);
  expect(into(SKETCH, COIN)).toContain("new Audio('coin.wav')");
  vi.unstubAllGlobals();
});

test('a page gets an element before its scripts, or code in the script that has the caret', () => {
  const page =
    '<head><script src="a.js"></script></head>\n<body>\n  <p>Hi</p>\n  <script>\n    go();\n  </script>\n</body>';
  expect(into(page.replace('<p>', '<p‸>'), STAR, 'index.html')).toContain(
    '</p>\n  <img id="starImage" src="star.png" alt="Star" width="48">\n  <script>',
  );
  expect(into(page.replace('go(', 'go(‸'), STAR, 'index.html')).toContain(
    `<script>\n${LOADS_STAR.replace(/^/gm, '    ')}\n\n    go();`,
  );
});

test('a style sheet gets a rule for a picture, and leaves a sound to the script', () => {
  const texts = { 'style.css': 'p {‸ color: red; }\n', 'main.js': '' };
  expect(insert(STAR, texts).file.text).toMatch(
    /^p \{ color: red; \}\n\n\.starImage \{[^}]+url\('star.png'\)[^}]+\}\n$/,
  );
  expect(insert(COIN, texts).file.name).toBe('main.js');
});

test.each(WORKING_PROGRAMS)('$title still compiles with both, from any tab', async ({ files }) => {
  for (const { name, text } of files) {
    const caret = { file: name, offset: Math.floor(text.length / 2) };
    let changed = files;
    for (const wanted of [STAR, COIN]) {
      const { file } = insertionFor(wanted, changed, caret);
      changed = changed.map((each) => (each.name === file.name ? file : each));
    }
    const compiled = await precompileForPage(changed);
    expect(compiled).toMatchObject({
      program: { extras: { stockNames: ['star.png', 'coin.wav'] } },
    });
  }
});
