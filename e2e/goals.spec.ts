import { expect, test } from './support/studio';

test.beforeEach(({ studio }) => studio.open('lessons/bouncing-ball/#if'));

const next = (page) => page.getByRole('link', { name: 'Next', exact: true }).click();

test('Check says what it saw, and an edit is checked by itself', async ({ studio, page }) => {
  await studio.button('Check').click();
  await expect(studio.goals).toContainText(['Not yet']);
  await expect(studio.goals).toContainText(['still jumps to the other side']);
  await studio.replace('x = 0;\n  }', 'vx *= -1;\n  }');
  await expect(studio.goals).toContainText(['Passed']);
  await expect(page.getByRole('link', { name: /^1\..*done/ })).toBeVisible();
  await studio.replace('vx *= -1;', 'vx *= ;');
  await expect(studio.goals).toContainText(['Not yet']);

  await next(page);
  await page.getByRole('link', { name: 'Fledge' }).click();
  await expect(page.getByRole('progressbar', { name: /^1 of \d steps done/ })).toBeVisible();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/bouncing-ball\/#radius$/);
});

test('a Run straight after the first edit is checked', async ({ studio }) => {
  await studio.editor.evaluate((content) => {
    const { view } = content.cmTile;
    view.dispatch({ changes: { from: 0, insert: '\n' }, userEvent: 'input' });
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Run').click();
  });
  await expect(studio.goals).toContainText(['still jumps']);
});

test('checking does not disturb the canvas', async ({ studio }) => {
  await studio.inProgram('window.same = true');
  await studio.button('Check').click();
  await expect(studio.goals).toContainText(['still jumps']);
  expect(await studio.inProgram('window.same')).toBe(true);
});

test('hints open one at a time', async ({ studio, page }) => {
  for (const count of [1, 2]) {
    await expect(page.locator('.hint')).toHaveCount(count - 1);
    await studio.button('Hint').click();
  }
  await expect(page.locator('.hint')).toHaveCount(2);
  await expect(studio.button('Hint')).toBeDisabled();
});

test('the solution is a diff that can run beside the learner’s code, and taking it can be undone', async ({
  studio,
  page,
}) => {
  await studio.replace('x = 0;\n  }', 'x = 7;\n  }');
  const mine = await studio.code();
  await studio.button('Solution').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.files-diff')).toContainText('x = 7;');
  await expect(dialog.locator('.files-diff')).toContainText('vx = -vx;');
  await studio.button('Play both side by side').click();
  await expect(page.getByTitle('Your program')).toBeVisible();
  await expect(page.getByTitle('The solution')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await studio.code()).toBe(mine);

  await studio.button('Solution').click();
  await studio.button('Take the solution').click();
  await expect(studio.goals).toContainText(['Passed']);
  await studio.button('Undo').click();
  await expect.poll(() => studio.code()).toBe(mine);
});

test('a Reset straight after an Undo can itself be undone', async ({ studio }) => {
  await studio.replace("'gold'", "'hotpink'");
  await studio.button('Reset').click();
  const reset = await studio.button('Reset').elementHandle();
  await studio.button('Undo').evaluate((undo: HTMLElement, again: HTMLElement) => {
    undo.click();
    again.click();
  }, reset);
  await expect(studio.goals).toContainText(['still jumps']);
  await studio.button('Undo').click();
  await expect.poll(() => studio.code()).toContain("'hotpink'");
});
