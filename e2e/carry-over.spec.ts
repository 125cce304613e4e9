import { expect, test } from './support/workspace-page';

const SUN = "drawCircle(350, 50, 30, 'yellow');";

const next = (page) => page.getByRole('link', { name: 'Next', exact: true }).click();
const notice = (page) => page.getByText(/of your changes did not come/);

async function pass(workspace, ...replacements) {
  for (const [from, to] of replacements) await workspace.replace(from, to);
  await expect(workspace.goals).toContainText(['Passed']);
}

test('a sky colour goes from one lesson into the next', async ({ workspace, page }) => {
  await workspace.open('lessons/bouncing-ball/#recap');
  await workspace.replace('midnightblue', 'green');
  await expect.poll(() => workspace.pixel(399, 0)).toEqual([0, 128, 0, 255]);
  await next(page);
  // The lesson between them has programs of its own, and neither takes nor gives any change.
  await expect(page).toHaveURL(/debugging/);
  await expect.poll(() => workspace.code()).toContain('drawBalloon');
  await expect(notice(page)).toBeHidden();
  await workspace.open('lessons/debugging/#recap');
  await workspace.replace('midnightblue', 'black');
  await expect.poll(() => workspace.pixel(399, 0)).toEqual([0, 0, 0, 255]);
  await next(page);
  await expect(page).toHaveURL(/many-balls/);
  await expect.poll(() => workspace.code()).toContain('const big');
  await expect.poll(() => workspace.inProgram('String(paintSky)')).toContain("'green'");
  await expect(notice(page)).toBeHidden();
});

for (const [name, extra] of [
  ['the colours of two balls go into the array', ''],
  ['the colours of two balls go into the array, with an extra circle', `\n  ${SUN}`],
]) {
  test(name, async ({ workspace, page }) => {
    await workspace.open('lessons/many-balls/#objects');
    await pass(workspace, ['40,', "40,\n  colour: 'pink',"], ["'white'", 'big.colour']);
    await next(page);
    await expect.poll(() => workspace.code()).toContain('make a second ball');
    const small = "{\n  x: 9,\n  y: 80,\n  vx: 1,\n  vy: 2,\n  radius: 15,\n  colour: 'lime',\n};";
    await pass(
      workspace,
      ['ball here.', `ball here.\nconst small = ${small}`],
      ['update(big);', `update(big);\n  update(small);${extra}`],
    );
    await next(page);
    await expect.poll(() => workspace.code()).toContain(`update(balls[1]);${extra}`);
    expect(await workspace.code()).toMatch(/'pink' },\n {2}{ x: 9, y: 80, vx: 1, .*'lime' }/);
    await expect(notice(page)).toBeHidden();
  });
}

test('a jump over a step keeps the learner’s colour and answer', async ({ workspace, page }) => {
  await workspace.open('lessons/bouncing-ball/#if');
  await pass(workspace, ["'gold'", "'hotpink'"], ['x = 0;\n  }', 'vx *= -1;\n  }']);
  await page.getByRole('link', { name: /^3\./ }).click();
  await expect.poll(() => workspace.code()).toContain('bounce off the floor');
  expect(await workspace.code()).toMatch(/x < radius\) {\n {4}vx \*= -1;.*radius, 'hotpink'/s);
});

test('a misspelt call alone stays behind, is shown, and can be gone back to', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/bouncing-ball/#if');
  await pass(workspace, ['x = 0;\n  }', 'vx = -vx;\n  }']);
  await workspace.replace('y + vy;', `y + vy;\n  ${SUN}\n  drawCircel(9, 9, 9, 'red');`);
  await next(page);
  await expect.poll(() => workspace.code()).toContain('const radius');
  expect(await workspace.code()).toContain(`${SUN}\n\n`);
  await expect(notice(page)).toHaveText('1 of your changes did not come to this step.');

  await workspace.button('See which').click();
  const dialog = page.getByRole('dialog', { name: 'Changes that stayed behind' });
  await expect(dialog.getByRole('code')).toHaveText(["drawCircel(9, 9, 9, 'red');"]);
  await expect(dialog).toContainText('would stop with an error');
  await dialog.getByRole('link', { name: 'Open that step' }).click();
  await expect.poll(() => workspace.code()).toContain('drawCircel');
  await expect(notice(page)).toBeHidden();
});

test('a failed attempt gives way to the solution, and its colour comes', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/bouncing-ball/#if');
  await workspace.replace("'gold'", "'hotpink'");
  await workspace.replace('x = 0;\n  }', 'oops(\n  }');
  await next(page);
  await expect(notice(page)).toBeVisible();
  expect(await workspace.code()).toMatch(/vx = -vx;.*'hotpink'/s);
});
