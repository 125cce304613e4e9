import { BLUE, drop, expectPixel, GREEN, news, paste, pointAt, RED } from './support/import';
import { expect, test } from './support/workspace-page';

test.beforeEach(({ workspace }) => workspace.open('playground/'));

for (const major of [1, 2]) {
  test(`p5 ${major} draws with WEBGL, and loads a shader and data by name`, async ({
    workspace,
  }) => {
    const [start, wait] =
      major === 1 ? ['function preload() {', ''] : ['async function setup() {', 'await'];
    await drop(workspace, {
      'sketch.js': `// @p5 ${major}
        ${start} paint = ${wait} loadShader('flat.vert', 'flat.frag'); data = ${wait} loadJSON('data.json'); rows = ${wait} loadStrings('rows.txt');
        ${major === 1 ? '} function setup() {' : ''} createCanvas(80, 80, WEBGL); console.log(data.word, rows[1]); }
        function draw() { background('red'); noStroke(); shader(paint); plane(40); }`,
      'flat.vert': 'attribute vec3 aPosition; void main() { gl_Position = vec4(aPosition, 1.0); }',
      'flat.frag': 'void main() { gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0); }',
      'data.json': '\uFEFF{ "word": "새" }',
      'rows.txt': `one\r\ntwo\r\n${'more\r\n'.repeat(9000)}`,
    });
    await expect(workspace.console).toHaveText('새 two');
    await expectPixel(workspace, 40, 40, BLUE);
    await expectPixel(workspace, 2, 2, RED);
  });
}

test('a sketch that makes sound gets p5.sound', async ({ workspace }) => {
  await workspace.run(
    "function setup() { createCanvas(40, 40); new p5.Oscillator().freq(440); new p5.Amplitude(); }\nfunction draw() { background('lime'); }",
  );
  await expectPixel(workspace, 5, 5, GREEN);
  await workspace.expectNoProblems();
});

test('a page names the sibling that it lacks, and takes it when it is dropped', async ({
  workspace,
}) => {
  await paste(
    workspace,
    '<!doctype html><canvas id="c"></canvas><script src="js/draw.js"></script>',
  );
  await expect(workspace.problems).toContainText('js/draw.js');
  await drop(workspace, { 'draw.js': "c.getContext('2d').fillRect(0, 0, 9, 9);" });
  await expect(news(workspace)).toContainText('Added draw.js');
  await expectPixel(workspace, 4, 4, [0, 0, 0, 255]);
});

test('a page’s forms, links and document.write work without leaving the sandbox', async ({
  workspace,
  page,
}) => {
  await paste(
    workspace,
    `<!doctype html><canvas height="9"></canvas><script>document.write('<a href="#" onclick="console.log(1)">One</a>')</script>
    <form onsubmit="console.log(this.word.value); return false"><input name="word"><button>Send</button></form>`,
  );
  await page.mouse.click(...(await pointAt(workspace, 'a')));
  await page.mouse.click(...(await pointAt(workspace, 'input')));
  await page.keyboard.type('a b', { delay: 50 });
  await page.keyboard.press('Enter');
  await expect(workspace.console.locator('p')).toHaveText(['1', 'a b']);
});

test('a centred page is shown whole, and a click on it lands in the same place in a replay', async ({
  workspace,
  page,
}) => {
  await paste(
    workspace,
    `<!doctype html><body style="margin:0;display:flex;height:100vh;align-items:center;justify-content:center">
    <canvas width="800" height="600" onclick="console.log('first', Math.round(event.offsetX / 20))"></canvas>
    <script>setInterval(() => {}, 16)</script>`,
  );
  await expect(workspace.frame).toHaveCSS('width', '800px');
  await page.mouse.click(...(await pointAt(workspace, 'canvas', 0.75)));
  await expect(workspace.console).toHaveText('first 30');
  await workspace.replace('first', 'second');
  await expect(workspace.console).toHaveText('second 30');
});

test('a file that a program asks for and lacks is named', async ({ workspace }) => {
  await workspace.run("new Image().src = 'img/hero.png';");
  await expect(workspace.problems).toContainText(/no file called.*img\/hero\.png/);
});

test('a page’s own button can reload it', async ({ workspace, page }) => {
  await paste(
    workspace,
    `<!doctype html><button onclick="window.location.reload()">Again</button>
    <script>console.log('visit', localStorage.visits = Number(localStorage.visits ?? 0) + 1)</script>`,
  );
  await expect(workspace.console).toHaveText('visit 1');
  await page.mouse.click(...(await pointAt(workspace, 'button')));
  await expect(workspace.console).toHaveText('visit 2');
});
