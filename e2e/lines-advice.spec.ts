import { CONTEXT, expect, test } from './support/lines';

test('advice names the ball that has no vy, or the slip, and shows it in Lines', async ({
  lines,
  workspace,
}) => {
  await workspace.open('lessons/many-balls/#second-ball');
  const code = await workspace.code();
  await workspace.run(code.replace('  vy: 3,\n', ''));
  await expect(workspace.problems).toContainText(
    /main.js, line 1 In frame 1, ball.vy was undefined on line \d+. The object that is made here has no vy/,
  );
  await workspace.button('Show in Lines').click();
  await expect(lines.mark).toContainText(/ball.y \+ ball.vy;ball.y 200 → NaN.*ball.vy undefined/);

  await workspace.run(code.replace('ball.vy', 'ball.yv'));
  await expect(workspace.problems.getByRole('listitem')).toHaveText(
    /main.js, line \d+ In frame 1, ball.yv was undefined.*Did you mean vy\?.*arc did nothing on line 7 of helpers.js/,
  );
});

test('a NaN that was made long before it was drawn is still found', async ({
  lines,
  workspace,
}) => {
  await workspace.open('playground/');
  await workspace.run(`${CONTEXT}
let n = 0, size;
setInterval(() => {
  if (++n === 5) size = 0 / (n - 5);
  ctx.fillRect(0, 0, n > 50 ? size : 9, 9);
}, 1000 / 60);`);
  await expect(workspace.problems).toContainText(
    /line 4 In frame 5, .*0 \/ 0.*on line 5, in frame 51/,
  );
  await workspace.button('Show in Lines').click();
  await expect(lines.mark).toContainText('size NaN');
  await expect(lines.panel.getByRole('button', { name: 'Frame 5', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});
