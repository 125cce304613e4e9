import { test as base, expect } from './support/time';

const test = base.extend<{ ask: (question: string) => Promise<string> }>({
  ask: async ({ page, workspace }, use) => {
    await use(async (question) => {
      const box = page.getByRole('textbox', { name: 'Ask the program' });
      const tools = workspace.button('Tools');
      if ((await tools.getAttribute('aria-expanded')) !== 'true') await tools.click();
      await box.fill(question);
      const exchanges = workspace.console.locator('.exchange');
      const exchange = exchanges.nth(await exchanges.count());
      await box.press('Enter');
      await expect(exchange).toHaveAttribute('aria-busy', 'false', { timeout: 20_000 });
      return exchange.locator('.answer, .mistake').textContent();
    });
  },
});

const WALK = `const ctx = document.querySelector('canvas').getContext('2d');
const balls = [{ x: 1 }, { x: 2 }];
let n = 0, x = 0, clicks = 0;
function step() {
  n++;
  x += Math.random();
  ctx.clearRect(0, 0, 400, 400);
  ctx.fillRect(x, 9, 9, 9);
}
addEventListener('pointerdown', () => clicks++);
setInterval(step, 1000 / 60);`;

test('no question disturbs the run, its later frames or its replays', async ({
  page,
  workspace,
  time,
  ask,
}) => {
  await time.playPast(32, `${WALK}\nlocalStorage.setItem('best', 1);`);
  const state = () =>
    time.read(
      'JSON.stringify([n, x, balls, localStorage.best, ctx.getImageData(200, 200, 1, 1).data])',
    );
  await time.goTo(30);
  const later = await state();
  await time.goTo(20);
  const [now, x] = [await state(), await time.read('x')];
  expect(await ask('x')).toBe(String(x));
  await expect(workspace.console).toContainText('x Frame 20');
  expect(await ask('x = 5')).toBe('5');
  await expect(workspace.console).toContainText('x = 5 Frame 20 · tried on a copy');
  expect(await ask('balls.pop()')).toBe('{ x: 2 }');
  expect(await ask('step(); n')).toBe('21');
  const random = Number(await ask('Math.random()'));
  expect(await ask('ctx.fillRect(0, 0, 400, 400); ctx.getImageData(200, 200, 1, 1).data[3]')).toBe(
    '255',
  );
  expect(await ask("localStorage.setItem('best', 9); alert('hi'); localStorage.best")).toBe("'9'");
  expect(await ask('while (true) {}')).toContain('did not finish');
  expect(await state()).toBe(now);
  await workspace.button('Step').click();
  await expect.poll(() => time.read('x')).toBe(x + random);
  await time.goTo(30);
  expect(await state()).toBe(later);
  await time.goTo(20);
  expect(await state()).toBe(now);
  await workspace.expectNoProblems();
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
});

test('a playing program is asked about one frame, with its input, and plays on', async ({
  workspace,
  time,
  ask,
}) => {
  await time.playPast(2, `${WALK}\nsetInterval(() => console.log('tick'), 1000 / 60);`);
  await workspace.button('Play').click();
  await workspace.frame.click();
  await expect.poll(() => time.read('clicks')).toBe(1);
  const [frame, clicks] = JSON.parse(await ask('Array.of(n, clicks)'));
  expect(clicks).toBe(1);
  const exchange = workspace.console.locator('.exchange');
  await expect(exchange).toContainText(`Frame ${frame} ·`);
  await expect.poll(() => time.frame()).toBeGreaterThan(frame + 30);
  await expect(exchange.locator('.answer')).toBeInViewport();
});

test('a program that an error stopped is asked where it stopped', async ({
  workspace,
  time,
  ask,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(WALK.replace('n++;', 'n++;\n  if (n === 9) balls[2].x++;'));
  await expect(workspace.problems).toContainText('line 6');
  expect(await ask('n')).toBe('9');
  expect(await ask('String(n)')).toBe("'9'");
  expect(await ask('balls[2].x')).toContain('balls[2] is undefined');
  await expect(workspace.console).toContainText('Stopped at frame 8');
});

test('a copy stops at a drawing call that threw, though it paints nothing', async ({
  workspace,
  time,
  ask,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(WALK.replace('n++;', 'n++;\n  ctx.arc(9, 9, 8 - n, 0, 1);'));
  await expect(workspace.problems).toContainText('line 6');
  expect(await ask('String(n)')).toBe("'9'");
});

test('modules and p5 are asked too, and the canvas keeps its room', async ({
  page,
  workspace,
  time,
  ask,
}) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await workspace.open('lessons/ecosystem/#energy');
  await time.playPast(3);
  await workspace.button('Tools').click();
  await expect(workspace.button('Values')).toBeVisible();
  const room = await page.locator('.screen').boundingBox();
  expect(room.height).toBe(657 - 17 * 16);
  expect(await ask('[grazers.length, TURN_RATE]')).toBe('[200, 0.2]');
  expect(await ask('new Animal(GRAZER, WIDTH, 0).x')).toBe('600');
  expect(await page.locator('.screen').boundingBox()).toEqual(room);
  await expect(workspace.console.locator('.answer').last()).toBeInViewport({ ratio: 1 });
  for (const tool of ['Slow', 'Values']) {
    await workspace.button(tool).click();
    const { y, height } = await page.locator('.screen').boundingBox();
    expect((await time.slider.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  }

  await time.playPast(
    6,
    'let n = 0;\nfunction setup() { createCanvas(300, 200); }\nfunction draw() { n++; background(n); }',
  );
  await time.goTo(5);
  expect(await ask('[frameCount, width]')).toBe('[5, 300]');
  expect(await ask('get(1, 1)[0] + dist(0, 0, 3, 4)')).toBe('10');
});

test('a program that cannot be replayed is only read', async ({ time, ask }) => {
  await time.playPast(2, `${WALK}\nnew ResizeObserver(() => {}).observe(ctx.canvas);`);
  expect(await ask('balls.map((ball) => ball.x * 2)')).toBe('[2, 4]');
  expect(await ask('balls.pop()')).toContain('cannot be replayed');
  expect(await time.read('balls.length')).toBe(2);
});

test('the box recalls questions, waits for a composition, and survives a failed download', async ({
  page,
  context,
  workspace,
  time,
  ask,
}) => {
  await time.playPast(2, WALK);
  const box = page.getByRole('textbox', { name: 'Ask the program' });
  await expect(box).toBeHidden();
  await context.route(/find-answer/, (route) => route.abort());
  expect(await ask('clicks')).toContain('could not be downloaded');
  await context.unroute(/find-answer/);
  expect(await ask('ｘ')).toContain('full-width');
  await box.fill('typed');
  for (const [key, text] of [
    ['Up', 'ｘ'],
    ['Up', 'clicks'],
    ['Up', 'clicks'],
    ['Down', 'ｘ'],
    ['Down', 'typed'],
  ]) {
    await box.press(`Arrow${key}`);
    await expect(box).toHaveValue(text);
  }

  await box.fill("'");
  const session = await context.newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'にほん',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: "日本'" });
  await expect(box).toHaveValue("'日本'");
  await workspace.button('Ask').click();
  await expect(workspace.console.locator('.answer')).toHaveText("'日本'");
  await workspace.run(`${WALK}\n`);
  await expect(workspace.console.locator('.exchange')).toHaveCount(0);
});

test.describe('on an upright tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test('a question is sent with a tap, and its table is in view', async ({ page, workspace }) => {
    await workspace.open('playground/');
    await workspace.button('Tools').tap();
    await page.getByRole('textbox', { name: 'Ask the program' }).fill('console.table([{ a: 1 }])');
    await workspace.button('Ask').tap();
    await expect(workspace.console.getByRole('cell', { name: '1' })).toBeInViewport();
  });
});
