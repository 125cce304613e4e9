import AxeBuilder from '@axe-core/playwright';
import { CONTEXT, expect, GAPS, NOTHING, RED, test } from './support/lines';
import { BALL } from './support/time';

test('a loop is followed line by line, in the editor, the table and the canvas', async ({
  lines,
  page,
  workspace,
}) => {
  await lines.openOn(GAPS);
  expect(await lines.rows()).toEqual(['Turn column gap', '1 0 0', '2 1 1', '3 2 3', '4 3 6']);
  await lines.press('Next turn', 'Next turn', 'Next turn', 'Next line');
  await expect(lines.mark).toContainText('gap = gap + column;gap 1 → 3column 2');
  await expect(lines.panel).toContainText(
    'gap becomes 3. column is 2. Turn 3 of the loop on line 4',
  );
  expect([await lines.colourAt(70, 120), await lines.colourAt(170, 120)]).toEqual([RED, NOTHING]);
  await page.keyboard.press('Enter');
  await expect.poll(() => lines.colourAt(170, 120)).toBe(RED);
  await lines.press('Previous line');
  expect(await lines.colourAt(170, 120)).toBe(NOTHING);
  expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);

  const current = lines.table.locator('[aria-current] th');
  await lines.clickAt(320, 120);
  await expect(lines.mark).toContainText('ctx.fillRect');
  await expect(current).toHaveText('4');
  await lines.table.getByRole('button', { name: '1' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(current).toHaveText('2');
  await lines.press('Next shape');
  await expect(lines.mark).toContainText('ctx.fillRect(gap * 50, 100, 40, 40);gap 1');
  await page.locator('.cm-lineNumbers').getByText('3', { exact: true }).click();
  await expect(lines.mark).toContainText('let gap');
  await lines.runTo(7);
  await expect(lines.panel).toContainText('Line 7 does not run here.');

  await workspace.replace('gap + column', 'gap + 2');
  await expect.poll(() => lines.rows()).toContain('4 3 8');
  await workspace.replace('gap + 2', 'gap + (');
  await expect(lines.panel).toContainText('cannot run yet');
  await expect(lines.mark).toHaveCount(0);
  await expect(lines.picture).toBeHidden();
});

test('any frame has its own input, and leads on to the next', async ({
  lines,
  time,
  workspace,
  page,
}) => {
  await time.playPast(20, BALL);
  await time.goTo(10);
  await lines.open();
  await expect(lines.mark).toContainText('n++;n 9 → 10');
  // The frame begins with the picture that the one before left.
  expect([await lines.colourAt(24, 200), await lines.colourAt(34, 200)]).toEqual([RED, NOTHING]);
  await lines.runTo(11);
  expect([await lines.colourAt(24, 200), await lines.colourAt(34, 200)]).toEqual([NOTHING, RED]);
  await lines.press('Next line');
  await expect(lines.mark).toContainText('n 10 → 11');
  expect(await time.frame()).toBe(11);
  await lines.press('Set-up');
  await lines.runTo(4);
  await expect(lines.mark).toContainText(
    `luck ${Number((await time.read('luck')).toPrecision(3))}`,
  );
  await workspace.button('Play').click();
  await expect(lines.panel).toContainText('Pause the program');
  await expect(lines.picture).toBeHidden();

  await workspace.run(`${BALL}
let heardIn = 0;
addEventListener('keydown', (event) => {
  if (event.code) heardIn = n + 1;
});`);
  await workspace.frame.click();
  await page.keyboard.press('KeyQ');
  await expect.poll(() => time.read('heardIn')).toBeGreaterThan(0);
  const heardIn = await time.read('heardIn');
  await time.playPast(heardIn);
  await time.goTo(heardIn);
  await expect(lines.mark).toContainText("event.code 'KeyQ'");
});

test('a frame that throws ends at its line, though older code is still on screen', async ({
  lines,
  workspace,
  page,
}) => {
  await lines.openOn(GAPS);
  await workspace.replace('  ctx.fillRect', '  if (gap > 1) ctx.fillRct();\n  ctx.fillRect');
  await expect(lines.panel).toContainText('This stops with an error on line 6.');
  await lines.panel.getByRole('slider').focus();
  await page.keyboard.press('End');
  await expect(lines.mark).toContainText('ctx.fillRct()');
  await expect(workspace.button('Next line')).toBeDisabled();
  expect(await lines.rows()).toHaveLength(4);
});

test('TypeScript modules are followed from tab to tab, and a call can be stepped over', async ({
  lines,
  workspace,
  page,
}) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await workspace.open('lessons/seek/#recap');
  await lines.open();
  const tab = page.getByRole('tab', { selected: true });
  const [first, line] = [await tab.textContent(), await lines.mark.textContent()];
  await lines.press('Next shape');
  await expect(tab).not.toHaveText(first);
  await expect(lines.mark).toContainText('fill');
  await lines.panel.getByRole('slider').fill('0');
  await expect(lines.mark).toHaveText(line);
  await lines.press('Step over');
  await expect(tab).toHaveText(first);
  await expect(lines.mark).not.toHaveText(line);
});

for (const [mode, shift] of [
  ['P2D', 0],
  ['WEBGL', 200],
] as const) {
  test(`a p5 sketch in ${mode} is painted shape by shape`, async ({ lines }) => {
    await lines.openOn(`function setup() { createCanvas(400, 400, ${mode}); noStroke(); }
function draw() {
  background(0, 0, 255);
  fill(255, 0, 0);
  for (let i = 0; i < 3; i++) {
    circle(100 + i * 100 - ${shift}, 200 - ${shift}, 50);
  }
}`);
    await lines.clickAt(200, 200);
    await expect(lines.mark).toContainText(/circle.*i 1/);
    await lines.settled();
    expect([await lines.colourAt(200, 200), await lines.colourAt(300, 200)]).toEqual([
      RED,
      '0,0,255,255',
    ]);
  });
}

test('a page’s inline script is marked in the page', async ({ lines, workspace, page }) => {
  await workspace.open('playground/');
  const html = `<h1>Gaps</h1>\n<canvas width="400" height="400"></canvas>\n<script>\n${GAPS}\n</script>`;
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'index.html'));
    return dropped;
  }, html);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(workspace.frame.contentFrame().getByText('Gaps')).toBeVisible();
  await lines.open();
  await lines.runTo(8);
  await expect(lines.mark).toContainText('gap = gap + column;gap 0');
});

test('with a thing selected it keeps to that one, even as its list is shuffled', async ({
  lines,
  time,
  workspace,
}) => {
  await time.playPast(
    5,
    `${CONTEXT}
const dots = [50, 150, 250].map((y) => ({ x: 100, y }));
let n = 0;
setInterval(() => {
  n++;
  ctx.clearRect(0, 0, 400, 400);
  for (const dot of dots) {
    const near = dots.filter((other) => other.y < dot.y).length;
    ctx.fillRect(dot.x - 9, dot.y - 9, 18, 18);
  }
  dots.push(dots.shift());
}, 1000 / 60);`,
  );
  await lines.open();
  await workspace.button('Inspect').click();
  await expect(time.slider).not.toHaveAttribute('aria-busy', 'true');
  await lines.settled();
  await lines.clickAt(100, 250);
  await expect(lines.panel).toContainText(/Only the lines about dots\[\d\]/);
  await expect(lines.mark).toContainText('dot.y 250');
  expect((await lines.rows()).slice(1)).toEqual([
    expect.stringMatching(/^\d \{x: 100, y: 250\} 2$/),
  ]);
});

test('on a phone, Values and Lines together leave the canvas its room', async ({
  lines,
  time,
  workspace,
  page,
}) => {
  await time.playPast(5, BALL);
  await page.setViewportSize({ width: 390, height: 844 });
  await time.open('Values');
  await lines.open();
  await expect.poll(async () => (await workspace.frame.boundingBox()).height).toBeGreaterThan(150);
  await expect(workspace.button('Next line')).toBeInViewport({ ratio: 0.99 });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test('it brings the code forward, and works by touch, in Japanese', async ({ lines, page }) => {
    await page.goto('ja/lessons/loops/#counter');
    for (const name of ['ツール', '1行ずつ', '次の周', '次の行']) {
      await page.getByRole('button', { name, exact: true }).tap();
    }
    await expect(lines.mark).toContainText('const x = 20;x 20');
    await page.getByRole('table', { name: 'トレース' }).getByRole('button', { name: '3' }).tap();
    await expect(lines.mark).toContainText('column 1 → 2');
    await page.locator('.cm-lineNumbers').getByText('2', { exact: true }).tap();
    await expect(lines.mark).toContainText('const ctx');
    await expect(lines.mark).toBeInViewport();
  });
});
