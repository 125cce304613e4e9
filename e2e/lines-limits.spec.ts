import { CONTEXT, expect, GAPS, test } from './support/lines';
import { BALL } from './support/time';

test('a frame of millions of statements is traced in part, and any part can be reached', async ({
  lines,
}) => {
  await lines.openOn(
    `${CONTEXT}\nlet sum = 0;\nfor (let i = 0; i < 1e6; i++) sum += 2;\nctx.fillRect(9, 9, 99, 99);`,
  );
  await expect(lines.panel).toContainText('traced in part: statements 1 to 10,000 of 2,000,004');
  await lines.clickAt(50, 50);
  await expect(lines.mark).toContainText('ctx.fillRect');
  await lines.press('Previous line', 'Previous line');
  await expect(lines.mark).toContainText('sum 1999998 → 2000000');
});

test('a program that cannot be replayed is told so, and has only its set-up', async ({
  lines,
  workspace,
}) => {
  await workspace.open('playground/');
  await workspace.run(
    'let ticks = 0;\nsetInterval(() => ticks++, 16);\nnew ResizeObserver(() => {}).observe(document.body);',
  );
  await expect(workspace.button('Back')).toBeDisabled();
  await lines.open();
  await expect(lines.panel).toContainText('cannot be replayed, so Lines can show only its set-up');
  await expect(lines.mark).toContainText('let ticks');
});

test('an early frame can be had in place of the wait for a late one', async ({
  lines,
  time,
  page,
}) => {
  await time.playPast(130, BALL);
  await time.goTo(130);
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/main-*.js', (route) => released.then(() => route.continue()));
  await time.open('Lines');
  await expect(lines.panel).toContainText('Frame 2 is quicker');
  await lines.panel.getByRole('button', { name: 'Frame 2', exact: true }).click();
  release();
  await expect(lines.mark).toContainText('n 1 → 2');
  await lines.press('Frame 130');
  await expect(lines.mark).toContainText('n 129 → 130');
});

test('a slow program that is playing opens at an early frame, and all of it can be reached', async ({
  lines,
  time,
  workspace,
}) => {
  await workspace.open('playground/');
  await workspace.run(`${CONTEXT}
let n = 0, sum = 0;
setInterval(() => {
  n++;
  for (let i = 0; i < 2e6; i++) sum += Math.sin(i);
  ctx.fillRect(9, 9, 99, 99);
}, 1000 / 60);`);
  await expect.poll(() => time.frame()).toBeGreaterThan(30);
  await lines.open();
  await expect(lines.mark).toContainText('n 1 → 2');
  expect(await lines.colourAt(50, 50)).toBe('0,0,0,255');
  await expect(lines.panel).toContainText(/This is frame 2\. Frame \d+, where the program is/);
  await expect(lines.panel).toContainText('statements 1 to 10,000 of more than');
  await lines.press('Next shape');
  await expect(lines.mark).toContainText('ctx.fillRect');
});

test('if its worker cannot be fetched it says so, and the next try works', async ({
  lines,
  time,
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(GAPS);
  await page.route('**/main-*.js', (route) => route.abort());
  await time.open('Lines');
  await expect(lines.panel.getByRole('alert')).toContainText('could not follow');
  await page.unrouteAll();
  await lines.press('Try again');
  await expect(lines.mark).toBeVisible();
});
