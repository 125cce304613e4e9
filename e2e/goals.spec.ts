import { expect, test } from './support/workspace-page';

test.beforeEach(({ workspace }) => workspace.open('lessons/bouncing-ball/#if'));

const next = (page) => page.getByRole('link', { name: 'Next', exact: true }).click();

test('Check says what it saw, and an edit is checked by itself', async ({ workspace, page }) => {
  await workspace.button('Check').click();
  await expect(workspace.goals).toContainText(['Not yet']);
  await expect(workspace.goals).toContainText(['still jumps to the other side']);
  await workspace.replace('x = 0;\n  }', 'vx *= -1;\n  }');
  await expect(workspace.goals).toContainText(['Passed']);
  await expect(page.getByRole('link', { name: /^1\..*done/ })).toBeVisible();
  await workspace.replace('vx *= -1;', 'vx *= ;');
  await expect(workspace.goals).toContainText(['Not yet']);

  await next(page);
  await page.getByRole('link', { name: 'Fledge' }).click();
  await expect(page.getByRole('progressbar', { name: /^1 of \d steps done/ })).toBeVisible();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/bouncing-ball\/#radius$/);
});

test('a Run straight after the first edit is checked', async ({ workspace }) => {
  await workspace.editor.evaluate((content) => {
    const { view } = content.cmTile;
    view.dispatch({ changes: { from: 0, insert: '\n' }, userEvent: 'input' });
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Run').click();
  });
  await expect(workspace.goals).toContainText(['still jumps']);
});

test('checking does not disturb the canvas', async ({ workspace }) => {
  await workspace.inProgram('window.same = true');
  await workspace.button('Check').click();
  await expect(workspace.goals).toContainText(['still jumps']);
  expect(await workspace.inProgram('window.same')).toBe(true);
});

test('hints open one at a time', async ({ workspace, page }) => {
  for (const count of [1, 2]) {
    await expect(page.locator('.hint')).toHaveCount(count - 1);
    await workspace.button('Hint').click();
  }
  await expect(page.locator('.hint')).toHaveCount(2);
  await expect(workspace.button('Hint')).toBeDisabled();
});

test('the solution is a diff that can run beside the learner’s code, and taking it can be undone', async ({
  workspace,
  page,
}) => {
  await workspace.replace('x = 0;\n  }', 'x = 7;\n  }');
  const mine = await workspace.code();
  await workspace.button('Solution').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.files-diff')).toContainText('x = 7;');
  await expect(dialog.locator('.files-diff')).toContainText('vx = -vx;');
  await workspace.button('Play both side by side').click();
  await expect(page.getByTitle('Your program')).toBeVisible();
  await expect(page.getByTitle('The solution')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await workspace.code()).toBe(mine);

  await workspace.button('Solution').click();
  await workspace.button('Take the solution').click();
  await expect(workspace.goals).toContainText(['Passed']);
  await workspace.button('Undo').click();
  await expect.poll(() => workspace.code()).toBe(mine);
});

test('a Reset straight after an Undo can itself be undone', async ({ workspace }) => {
  await workspace.replace("'gold'", "'hotpink'");
  await workspace.button('Reset').click();
  const reset = await workspace.button('Reset').elementHandle();
  await workspace.button('Undo').evaluate((undo: HTMLElement, again: HTMLElement) => {
    undo.click();
    again.click();
  }, reset);
  await expect(workspace.goals).toContainText(['still jumps']);
  await workspace.button('Undo').click();
  await expect.poll(() => workspace.code()).toContain("'hotpink'");
});
