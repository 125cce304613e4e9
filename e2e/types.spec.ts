import { expect, test } from './support/workspace-page';

const PROGRAM = `const ball = { across: 1 };\nconst speed: number = 'fast';\nconsole.log(speed);\n`;

test('TypeScript gets type errors, hovers and suggestions, and still runs', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/vectors/#types');
  await workspace.run(PROGRAM);
  await expect(workspace.console).toHaveText('fast');
  await expect(workspace.problems).toContainText(/line 2.*type number, but it is string/, {
    timeout: 60_000,
  });
  await workspace.editor.press('ControlOrMeta+End');
  await page.keyboard.type("'text'.");
  await expect(page.getByRole('option', { name: 'charAt', exact: true })).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('; ball');
  await page.keyboard.press('F1');
  await expect(page.getByText('across: number')).toBeVisible();
});

test('Run does not wait for a type service that never arrives', async ({ workspace, page }) => {
  const asked = new Promise((resolve) => page.route('**/type-worker*', resolve));
  await workspace.open('lessons/vectors/#types');
  await asked;
  await workspace.run(PROGRAM);
  await expect(workspace.console).toHaveText('fast');
});
