import { closeAlert } from './support/alerts';
import { expect, test } from './support/time';
import { WorkspacePage } from './support/workspace-page';

const LOGS_POINTER = `canvas.width = 800; canvas.height = 600;
canvas.getContext('2d').fillRect(0, 0, 800, 600);
canvas.addEventListener('pointerdown', (e) => console.log(e.pointerType, e.offsetX, e.offsetY));
console.log('ready');`;

for (const [name, options] of Object.entries({
  'a laptop': {},
  'a dense, zoomed screen': { deviceScaleFactor: 2, viewport: { width: 911, height: 512 } },
  'a phone': { hasTouch: true, deviceScaleFactor: 3, viewport: { width: 390, height: 844 } },
})) {
  test(`on ${name}, the pointer lands where it points on a scaled canvas`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ baseURL, ...options });
    const workspace = new WorkspacePage(page);
    await workspace.open('playground/');
    await workspace.run(LOGS_POINTER);
    await expect(workspace.console).toHaveText('ready');
    const box = await workspace.frame.boundingBox();
    const place = [box.x + box.width * 0.75, box.y + box.height * 0.25];
    await (options.hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
    await expect(workspace.console).toContainText(options.hasTouch ? 'touch' : 'mouse');
    const [, x, y] = (await workspace.console.locator('p').last().textContent()).split(' ');
    expect(Math.hypot(x - 600, y - 150)).toBeLessThan(5);
    await page.close();
  });
}

test('the first click reaches a new program once the screen is no longer busy', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(LOGS_POINTER);
  const { x, y, width, height } = await workspace.frame.boundingBox();
  for (let run = 0; run < 8; run++) {
    // This waits in the page, so that the click comes as soon as it may.
    await workspace.button('Run').evaluate(async (button: HTMLElement) => {
      const old = document.querySelector('iframe[title]');
      button.click();
      const shown = () => document.querySelector('.screen:not([aria-busy=true]) iframe[title]');
      while ([null, old].includes(shown())) await new Promise((later) => setTimeout(later));
    });
    await page.mouse.click(x + width * 0.75, y + height * 0.25);
    await expect(workspace.console).toContainText('mouse');
  }
});

test('keys reach the program by their place on the keyboard, and scroll nothing', async ({
  workspace,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 250 });
  await workspace.open('playground/');
  await workspace.run(
    "addEventListener('keydown', (e) => console.log(e.code, '[' + e.key + ']'));\nconsole.log('ready');",
  );
  await expect(workspace.console).toHaveText('ready');
  await workspace.frame.focus();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  const korean = { type: 'rawKeyDown', key: 'ㅈ', code: 'KeyW', windowsVirtualKeyCode: 229 };
  await (await page.context().newCDPSession(page)).send('Input.dispatchKeyEvent', korean);
  await expect(workspace.console.locator('p')).toHaveText([
    'ready',
    'ArrowDown [ArrowDown]',
    'Space [ ]',
    'KeyW [w]',
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight > innerHeight)).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test('Enter closes an alert, and is not heard by the program', async ({ workspace, page }) => {
  await workspace.open('playground/');
  await workspace.run(
    "onkeydown = ({ key }) => {\n  console.log(key);\n  alert('One');\n  alert('Two');\n};",
  );
  await workspace.frame.click();
  const alert = workspace.frame.contentFrame().getByRole('alertdialog');
  await page.keyboard.press('a');
  for (const message of ['One', 'Two']) {
    await expect(alert).toContainText(message);
    await page.keyboard.press('Enter');
  }
  await expect(alert).toBeHidden();
  await page.keyboard.press('b');
  await expect(workspace.console.locator('p')).toHaveText(['a', 'b']);
});

test('a paused program hears only the release of a key, once it plays on', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run('onkeydown = onkeyup = (event) => console.log(event.type, event.key);');
  await workspace.frame.click();
  await page.keyboard.down('a');
  await expect(workspace.console).toHaveText('keydown a');
  await workspace.button('Pause').dispatchEvent('click');
  await workspace.button('Step').dispatchEvent('click');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-busy',
    'false',
  );
  await page.keyboard.press('b');
  await page.keyboard.up('a');
  await workspace.button('Play').dispatchEvent('click');
  await expect(workspace.console.locator('p')).toHaveText(['keydown a', 'keyup a']);
});

test('live input takes over from a recording, and lets go of the keys that it held', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('playground/');
  await workspace.run(`var n = 0;
const heard = [];
setInterval(() => n++, 1000 / 60);
onkeydown = onkeyup = (event) => heard.push(event.type + ' ' + event.key);`);
  await workspace.frame.click();
  await page.keyboard.down('a');
  await expect.poll(() => time.read('heard')).toEqual(['keydown a']);
  const held = (await time.read('n')) + 2;
  await expect.poll(() => time.frame()).toBeGreaterThan(held + 2);
  await workspace.button('Pause').dispatchEvent('click');
  await time.slider.evaluate((slider: HTMLInputElement, frame) => {
    slider.value = String(frame);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }, held);
  await expect.poll(() => time.read('n')).toBe(held);
  await workspace.button('Play').dispatchEvent('click');
  await expect.poll(() => time.read('n')).toBeGreaterThan(held);
  await page.keyboard.press('b');
  await expect
    .poll(() => time.read('heard'))
    .toEqual(['keydown a', 'keyup a', 'keydown b', 'keyup b']);
});

test('an alert that was closed stays closed in a replay', async ({ workspace, page, time }) => {
  await workspace.open('playground/');
  await workspace.run("var n = 0;\nsetInterval(() => ++n === 5 && alert('Ouch'), 1000 / 60);");
  const alert = workspace.frame.contentFrame().getByRole('alertdialog');
  await closeAlert(workspace);
  await expect(alert).toBeHidden();
  await page.mouse.move(0, 0);
  const closed = (await time.read('n')) + 2;
  await time.playPast(closed);
  await time.goTo(closed);
  await expect(alert).toBeHidden();
  await time.goTo(5);
  await expect(alert).toHaveText(/Ouch/);
});

test('Run gives an alert the keys', async ({ workspace, page }) => {
  await workspace.open('lessons/hello-world/');
  await expect(workspace.button('Tools')).toBeVisible();
  await workspace.run("alert('Hello');");
  const alert = workspace.frame.contentFrame().getByRole('alertdialog');
  await expect(alert).toBeVisible();
  await expect(workspace.frame).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(alert).toBeHidden();
});

test('Tab leaves a program that cancels every key, which still hears of it', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run('onkeydown = ({ key }) => {\n  console.log(key);\n  return false;\n};');
  await workspace.frame.click();
  await page.keyboard.press('Tab');
  await expect(workspace.console).toHaveText('Tab');
  await expect(workspace.frame).not.toBeFocused();
});

test('a click that has p5 draw is the same frame in a replay', async ({ workspace, time }) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(`var n = 0;
function setup() { createCanvas(400, 400); noLoop(); setInterval(() => {}, 500); }
function draw() { background(n); }
function mousePressed() { n++; redraw(); }`);
  for (const count of [1, 2]) {
    await workspace.frame.click();
    await expect.poll(() => time.frame()).toBe(count);
  }
  await workspace.replace('var n = 0;', 'var n = 0, isEdited = true;');
  await expect.poll(() => time.read('isEdited && n')).toBe(2);
});

test('a key that was down when a question came is let go', async ({ workspace, page }) => {
  await workspace.open('playground/');
  await workspace.run(
    "onkeydown = () => confirm('Again?');\nonkeyup = ({ key }) => console.log('up', key);",
  );
  await workspace.frame.click();
  await page.keyboard.press('a');
  await workspace.button('Cancel').click();
  await expect(workspace.console).toHaveText('up a');
});
