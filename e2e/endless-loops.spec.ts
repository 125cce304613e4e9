import { expect, test } from './support/workspace-page';

const ENDLESS = {
  'a counted loop that counts the wrong way': [
    'let n = 0;\nfor (let i = 0; i < 9; i--) n += i;',
    2,
  ],
  'a loop that only continues': ['let n = 0;\nwhile (true) { continue; }', 2],
  'a loop that catches being stopped': [
    'function spin() {\n  try {\n    for (;;) {}\n  } catch { spin(); }\n}\nspin();',
    3,
  ],
  'a recursion that takes too long': [
    '\nfunction fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(60);',
    2,
  ],
  'a loop that awaits': ['async function go() {\n  for (;;) await 0;\n}\ngo();', 2],
  'an outer loop round an innocent one, in a later frame': [
    'function work() { for (let i = 0; i < 50; i++) Math.sin(i); }\nsetTimeout(() => {\n  do work(); while (true);\n}, 200);',
    3,
  ],
};

for (const [name, [code, line]] of Object.entries(ENDLESS)) {
  test(`${name} is stopped and named, and the next run is fine`, async ({ workspace }) => {
    await workspace.open('playground/');
    await workspace.run(code);
    await expect(workspace.problems).toContainText(new RegExp(`line ${line}\\b`, 'i'));
    await workspace.run("console.log('fine');");
    await expect(workspace.console).toHaveText('fine');
    await workspace.expectNoProblems();
  });
}

const SLOW = {
  'one fillRect for each pixel of 800 × 600': `
    canvas.width = 800; canvas.height = 600;
    for (let y = 0; y < 600; y++) for (let x = 0; x < 800; x++) {
      ctx.fillStyle = 'rgb(' + (x % 256) + ',' + (y % 256) + ',90)';
      ctx.fillRect(x, y, 1, 1);
    }
    console.log('finished');`,
  '20,000 particles': `
    const dots = Array.from({ length: 20000 }, () => ({ x: Math.random() * 400, y: 0 }));
    let frames = 0;
    const timer = setInterval(() => {
      ctx.clearRect(0, 0, 400, 400);
      for (const dot of dots) { ctx.beginPath(); ctx.arc(dot.x, dot.y++, 2, 0, 7); ctx.fill(); }
      if (++frames === 10) { clearInterval(timer); console.log('finished'); }
    }, 1000 / 60);`,
};

for (const [name, code] of Object.entries(SLOW)) {
  test(`${name} is slow, not endless`, async ({ workspace }) => {
    await workspace.open('playground/');
    await workspace.run(`const ctx = canvas.getContext('2d');${code}`);
    await expect(workspace.console).toHaveText('finished');
    await workspace.expectNoProblems();
  });
}

test('a loop with no end is told so, and is offered no more time', async ({ workspace }) => {
  await workspace.open('playground/');
  await workspace.run('let x = 0, y = 0;\nwhile (x < 9) y++;');
  await expect(workspace.problems).toContainText(/line 2.*changes x < 9.*for ever/);
  await expect(workspace.button('Keep going')).toHaveCount(0);
});

test('a loop that would end is told that it is slow, and is offered more time', async ({
  workspace,
}) => {
  await workspace.open('playground/');
  await workspace.run('let n = 0;\nfor (let i = 0; i < 1e15; i++) n += i;');
  await expect(workspace.problems).toContainText(/line 2.*has an end, but it is slow/);
  await expect(workspace.button('Keep going')).toBeVisible();
});

const BACKTRACKS = "/^(a+)+$/.test('a'.repeat(60) + '!');";

test('the page recovers by itself from a hang that no guard sees', async ({ workspace }) => {
  await workspace.open('playground/');
  await workspace.run(BACKTRACKS);
  await expect(workspace.problems).toContainText(/froze|stuck|stopped/i);
  await workspace.run("console.log('alive');");
  await expect(workspace.console).toHaveText('alive');
});

test('a draft that hung is shown again, but not run', async ({ workspace, page, context }) => {
  await workspace.open('playground/');
  await workspace.run(BACKTRACKS);
  await expect(page.locator('.editor')).toContainText('repeat');
  await expect(workspace.problems).toContainText(/froze|stuck|stopped/i);
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto('playground/');
  await expect(reopened.getByText('has not been started')).toBeVisible();
  await expect(reopened.locator('.editor')).toContainText(BACKTRACKS);
  await expect(reopened.locator('iframe[title="Canvas"]')).toHaveCount(0);
});
