import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import {
  BLUE,
  drop,
  expectPixel,
  GREEN,
  news,
  paste,
  pointAt,
  RED,
  square,
} from './support/import';
import { expect, test } from './support/workspace-page';

test.beforeEach(({ workspace }) => workspace.open('playground/'));

const PAGE = `<!DOCTYPE html>
<html><head><style>#sky { border: 3px solid; } body { text-align: center; }</style>
<script>function paint(colour) {
  pen = document.getElementById('sky').getContext('2d');
  pen.fillStyle = colour; pen.fillRect(0, 0, 700, 90);
}</script></head>
<body onload="paint('red')"><canvas id="sky" width="700" height="90"></canvas>
<p><button onclick="paint('blue')">Night</button></p>
<script src="https://library.invalid/physics.js"></script>
</body></html>`;

test('a pasted page runs with its markup, styles and handlers, and names an outside file', async ({
  workspace,
  page,
}) => {
  await paste(workspace, PAGE);
  await expectPixel(workspace, 5, 5, RED);
  await expect(page.getByRole('tab')).toHaveText(['index.html']);
  await expect(workspace.canvas).toHaveCSS('border-top-width', '3px');
  await expect(workspace.problems).toContainText('https://library.invalid/physics.js');
  await expect(workspace.problems).toContainText('line 9');
  await page.mouse.click(...(await pointAt(workspace, 'button')));
  await expectPixel(workspace, 5, 5, BLUE);
  await workspace.replace('pen.fillStyle', 'pencil.fillStyle');
  await expect(workspace.problems).toContainText(/line 5.*pencil/s);
});

test('a dropped page finds its siblings, with BOMs, CRLF and Japanese and Korean names', async ({
  workspace,
  page,
}) => {
  await drop(workspace, {
    'ゲーム.html':
      '\uFEFF<link rel=stylesheet href="css/모양.css">\r\n<canvas></canvas><img src="img/がぞう.png" hidden>\r\n<script type=module src="js/본문.js"></script>',
    ['모양.css'.normalize('NFD')]: '\uFEFFcanvas { margin-left: 7px }\r\n',
    '본문.js':
      "\uFEFFimport { size } from './大きさ.js';\r\ndocument.querySelector('canvas').getContext('2d').drawImage(document.images[0], 0, 0, size, size);\r\n",
    '大きさ.js': 'export const size = 50;',
    ['がぞう.png'.normalize('NFD')]: await square('lime'),
  });
  await expectPixel(workspace, 40, 40, GREEN);
  await expect(workspace.canvas).toHaveCSS('margin-left', '7px');
  await expect(workspace.button('My programs ゲーム')).toBeVisible();
  await page.getByRole('tab', { name: '본문.js' }).click();
  expect(await workspace.code()).toMatch(/^import[^\r]*$/);
});

for (const [major, library, loading] of [
  ['1', 'p5', "function preload() { tile = loadImage('assets/tile.png'); } function setup() {"],
  ['2', 'p5-2', "async function setup() { tile = await loadImage('assets/tile.png');"],
]) {
  test(`a zip from the p5 editor runs on p5 ${major}, with its picture`, async ({
    workspace,
    page,
  }) => {
    const zip = zipSync({
      'index.html': strToU8(
        '<html><head><script src="p5.js"></script><script src="p5.sound.min.js"></script><link rel="stylesheet" href="style.css"></head><body><main></main><script src="sketch.js"></script></body></html>',
      ),
      'p5.js': [readFileSync(`node_modules/${library}/lib/p5.js`), { level: 0 }],
      'p5.sound.min.js': readFileSync('node_modules/p5/lib/addons/p5.sound.min.js'),
      'style.css': strToU8('body { margin: 0 }'),
      'sketch.js': strToU8(
        `let tile; ${loading} createCanvas(90, 90); console.log(p5.VERSION[0]); }\nfunction draw() { image(tile, 0, 0, 90, 90); }`,
      ),
      'assets/tile.png': await square('blue'),
      '__MACOSX/._sketch.js': new Uint8Array([0, 255]),
    });
    await drop(workspace, { 'Tiles.zip': zip });
    await expectPixel(workspace, 45, 45, BLUE);
    await expect(workspace.console).toHaveText(major);
    await expect(page.getByRole('tab')).toHaveText(['sketch.js', 'index.html', 'style.css']);
    await workspace.expectNoProblems();
  });
}

test('what is past a limit, or not UTF-8, is refused by name and the draft before it is kept', async ({
  workspace,
  page,
}) => {
  await workspace.run("console.log('my draft');");
  await expect(workspace.console).toHaveText('my draft');
  const many = Object.fromEntries(
    Array.from({ length: 501 }, (_, at) => [`part${at}.js`, strToU8('1;')]),
  );
  const huge = `<!doctype html><script>//${'x'.repeat(500_000)}</script>`;
  for (const [bring, words] of [
    [() => drop(workspace, many), 'up to 500 files'],
    [() => drop(workspace, { 'long.html': huge }), 'up to 500 kB'],
    [() => drop(workspace, { 'many.zip': zipSync(many) }), 'up to 500 files'],
    [() => paste(workspace, huge), 'up to 500 kB'],
    [
      () => drop(workspace, { 'a.zip': zipSync({ 'photo.png': new Uint8Array(6e6) }) }),
      'photo.png is over 5 MB',
    ],
    [
      () => drop(workspace, { 'old.js': Buffer.from([0x2f, 0x2f, 0x82, 0xa0]) }),
      'old.js is not UTF-8',
    ],
    [() => drop(workspace, { 'cut.zip': zipSync(many).subarray(0, 99) }), 'cut.zip is damaged'],
  ]) {
    await bring();
    await expect(news(workspace)).toContainText(words);
    expect(await workspace.code()).toBe("console.log('my draft');");
  }
  await page.reload();
  await expect(workspace.console).toHaveText('my draft');
});

test('a bare script finds its canvas by any id or class, and may lean on old habits', async ({
  workspace,
}) => {
  for (const [lookup, colour, expected] of [
    ["document.getElementById('gameBoard')", 'red', RED],
    ["document.querySelector('#app canvas.view')", 'lime', GREEN],
    ["document.getElementsByClassName('stage')[0]", 'blue', BLUE],
    ["document.body.querySelector('#board')", 'lime', GREEN],
    ["((id) => document.getElementById(id))('made' + 1)", 'red', RED],
  ]) {
    await workspace.run(`window.onload = function () { c = ${lookup}; g = c.getContext('2d');
      localStorage.colour = '${colour}'; g.fillStyle = localStorage.getItem('colour'); g.fillRect(0, 0, 9, 9); };`);
    await expectPixel(workspace, 4, 4, expected);
    expect(await workspace.inProgram("document.querySelectorAll('canvas').length")).toBe(1);
  }
});

test('the frame is as wide as a small sketch, and no wider', async ({ workspace }) => {
  await workspace.run('function setup() { createCanvas(300, 200); background(0); }');
  await expect(workspace.frame).toHaveCSS('width', '300px');
});

test('prompt and confirm are asked in the page, and the run goes on with the answers', async ({
  workspace,
  page,
}) => {
  await workspace.run(`let name; try { name = prompt('Name?', 'Kai'); } catch { name = 'caught'; }
    let frames = 0;
    setInterval(() => { if (++frames === 9) console.log(name, confirm('Again?'), frames); }, 16);`);
  const question = page.getByRole('form', { name: 'A question from the program' });
  await expect(question.getByRole('textbox')).toHaveValue('Kai');
  await question.getByRole('textbox').fill('はる');
  await page.keyboard.press('Enter');
  await expect(question).toContainText('Again?');
  await workspace.button('Cancel').click();
  await expect(workspace.console).toHaveText('はる false 9');
  await expect(question).toBeHidden();
  await workspace.replace('name, confirm', "name + '!', confirm");
  await expect(workspace.console).toHaveText('はる! false 9');
});

test('location.reload starts the program again, and localStorage lasts through it', async ({
  workspace,
}) => {
  await workspace.run(`const lives = Number(localStorage.getItem('lives') ?? 3);
    localStorage.setItem('lives', lives - 1);
    if (lives > 1) document.location.reload(); else console.log('last life');`);
  await expect(workspace.console).toHaveText('last life');
  await workspace.expectNoProblems();
});

test('sliders, boxes, buttons and hovering reach the program, and are replayed after an edit', async ({
  workspace,
  page,
}) => {
  await workspace.run(`const seen = [];
    let slider, wind;
    function setup() {
      createCanvas(200, 40).mouseOver(() => seen.push('over')).mouseOut(() => seen.push('out'));
      slider = createSlider(0, 10, 0); wind = createCheckbox('Wind');
      createButton('Tell').mousePressed(() => console.log('first', slider.value(), wind.checked(), seen.join()));
      console.log('ready');
    }
    function draw() {}`);
  await expect(workspace.console).toHaveText('ready');
  await page.mouse.move(...(await pointAt(workspace, 'canvas')));
  await expect.poll(() => workspace.inProgram('seen.length')).toBe(1);
  await page.mouse.click(...(await pointAt(workspace, '[type=range]', 0.99)));
  await page.mouse.click(...(await pointAt(workspace, '[type=checkbox]')));
  await page.mouse.click(...(await pointAt(workspace, 'button')));
  await expect(workspace.console).toContainText('first 10 true over,out');
  await workspace.replace('first', 'second');
  await expect(workspace.console).toContainText('second 10 true over,out');
});

test('the pointer enters and leaves the canvas', async ({ workspace, page }) => {
  const events = [
    'pointerover',
    'pointerenter',
    'mouseover',
    'mouseenter',
    'pointerout',
    'pointerleave',
    'mouseout',
    'mouseleave',
  ];
  await workspace.run(`for (const type of ${JSON.stringify(events)}) canvas.addEventListener(type, () => console.log(type));
    document.body.insertAdjacentHTML('beforeend', '<p>Beside</p>'); console.log('ready');`);
  await expect(workspace.console).toHaveText('ready');
  await page.mouse.move(...(await pointAt(workspace, 'canvas')), { steps: 3 });
  await expect(workspace.console).toContainText('mouseenter');
  await page.mouse.move(...(await pointAt(workspace, 'p')));
  await expect(workspace.console.locator('p')).toHaveText(['ready', ...events]);
});

test('p5’s major follows the script tag or the menu, and a sketch for the other is told so', async ({
  workspace,
  page,
}) => {
  await paste(
    workspace,
    `<script src="https://cdn.invalid/p5@2.0.3/lib/p5.min.js"></script>
<script>
function preload() {}
function setup() { createCanvas(50, 50); background('red'); console.log(p5.VERSION[0]); }
</script>`,
  );
  await expect(workspace.problems).toContainText(/preload.*belongs to p5 1/);
  await workspace.button('Files').click();
  await page.getByLabel('Version for p5 sketches').selectOption('1');
  await expect(workspace.console).toHaveText('1');
  await expectPixel(workspace, 5, 5, RED);
  await workspace.expectNoProblems();
});

test('instance mode draws in the element that it names', async ({ workspace }) => {
  await workspace.run(
    "new p5((p) => { p.setup = () => p.createCanvas(60, 60); p.draw = () => p.background(0, 255, 0); }, 'holder');",
  );
  await expectPixel(workspace, 5, 5, GREEN);
  expect(await workspace.canvas.evaluate((canvas) => canvas.parentElement.id)).toBe('holder');
});
