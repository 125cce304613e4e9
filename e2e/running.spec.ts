import { closeAlert } from './support/alerts';
import { expect, test } from './support/workspace-page';

const paint = (colour) =>
  `const ctx = canvas.getContext('2d');\nctx.fillStyle = '${colour}';\nctx.fillRect(0, 0, 400, 400);\n`;
const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test('a pause in typing runs the code, and the caret stays put', async ({ workspace }) => {
  await workspace.write(`${paint('red')}canvas.tabIndex = 0; canvas.focus(); window.focus();`);
  await expect.poll(() => workspace.pixel(5, 5)).toEqual(RED);
  await expect(workspace.editor).toBeFocused();
});

test('with live runs off, only Run or its keys run the code', async ({ workspace, page }) => {
  await workspace.menu('Live: update as I type');
  await page.clock.install();
  await workspace.open('playground/');
  await workspace.write("console.log('ran');");
  await page.clock.runFor(5000);
  await workspace.started();
  await expect(workspace.console).toBeEmpty();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(workspace.console).toHaveText('ran');
});

test('the last good program keeps running while the code is broken', async ({
  workspace,
  page,
}) => {
  await workspace.run(`${paint('red')}let frames = 0; setInterval(() => frames++, 20);`);
  await expect.poll(() => workspace.pixel(5, 5)).toEqual(RED);
  for (const [broken, line] of [
    [`${paint('blue')}let = ;`, 'line 4'],
    [`${paint('blue')}\nmissing();`, 'line 5'],
  ]) {
    await workspace.run(broken);
    await expect(workspace.problems).toContainText(line, { ignoreCase: true });
    await expect(page.getByText('Showing your last working program')).toBeVisible();
    const frames = await workspace.inProgram('frames');
    await expect.poll(() => workspace.inProgram('frames')).toBeGreaterThan(frames);
    expect(await workspace.pixel(5, 5)).toEqual(RED);
  }
  await workspace.run(paint('blue'));
  await expect.poll(() => workspace.pixel(5, 5)).toEqual(BLUE);
});

test('errors name the learner’s own line', async ({ workspace }) => {
  const cases = [
    [
      'interface Dot {\n  x: number;\n}\n/* 日本語\n */\nfor (let i: number = 0; i < 2; i++) {}\nconst dot = null as unknown as Dot;\ndot.x = 1;',
      8,
    ],
    ['async function f() {\n  await 0;\n  null.x;\n}\nf();', 3],
    ["\nPromise.reject('no');", 2],
    ["setTimeout(() => {\n\n\n  throw 'plain';\n}, 200);", 4],
    [
      'function setup() {\n  createCanvas(100, 100);\n}\nfunction draw() {\n  image(undefined, 0, 0);\n}',
      5,
    ],
  ];
  for (const [code, line] of cases) {
    await workspace.run(code);
    await expect(workspace.problems).toContainText(new RegExp(`line ${line}\\b`, 'i'));
  }
});

test('the console shows values as they were when logged', async ({ workspace }) => {
  await workspace.run(
    "const a = { n: 1, list: [1, 'b'] }; a.self = a; console.log(a, '<b>x</b>'); a.n = 2;",
  );
  await expect(workspace.console).toHaveText("{ n: 1, list: [1, 'b'], self: (circular) } <b>x</b>");
});

test('the console says how many lines it left out, and stays small', async ({ workspace }) => {
  await workspace.run('for (let i = 0; i < 1e6; i++) console.log(i);');
  await expect(workspace.console).toContainText('999,000 lines left out');
  await workspace.run(
    'setInterval(() => { for (let i = 0; i < 300; i++) console.log({ i }); }, 16);',
  );
  await expect(workspace.console.locator('p').first()).toHaveText(/\d,\d{3} lines left out/);
  expect(await workspace.console.locator('p').count()).toBeLessThanOrEqual(1001);
  await workspace.write('// still typing');
  expect(await workspace.code()).toBe('// still typing');
});

test('alerts show in the frame, one after another', async ({ workspace }) => {
  await workspace.run("alert('<i>one</i>'); alert('two');");
  const alert = workspace.frame.contentFrame().getByRole('alertdialog');
  await expect(alert).toContainText('<i>one</i>');
  await closeAlert(workspace);
  await expect(alert).toContainText('two');
});

test('p5 is fetched for a sketch, and not for a function called draw', async ({
  workspace,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('p5') && fetched.push(request.url()));
  await workspace.run("function draw() { console.log('plain'); }\ndraw();");
  await expect(workspace.console).toHaveText('plain');
  expect(fetched).toEqual([]);
  await workspace.run(
    "function setup() { createCanvas(200, 100); }\nfunction draw() { background('blue'); }",
  );
  await expect.poll(() => workspace.pixel(5, 5)).toEqual(BLUE);
  await expect(workspace.frame.contentFrame().locator('canvas')).toHaveCount(1);
});

test('a program over 500 kB is not run, and is still saved', async ({ workspace, page }) => {
  await workspace.run("console.log('kept');");
  await expect(workspace.console).toHaveText('kept');
  await workspace.editor.evaluate(({ cmTile: { view } }) =>
    view.dispatch({ changes: { from: 0, insert: '// a line of padding\n'.repeat(25_000) } }),
  );
  await expect(workspace.problems).toContainText('500');
  await page.reload();
  await expect.poll(() => workspace.code()).toContain("padding\nconsole.log('kept');");
});
