import { downloaded, drop, news } from './support/import';
import { expect, test } from './support/workspace-page';

test.beforeEach(({ workspace }) => workspace.open('playground/'));

test('an error deep in a library names the learner’s line', async ({ workspace }) => {
  await drop(workspace, {
    'main.js': 'let depth = 20;\n\nfall(depth);',
    'physics.min.js': 'function fall(n, body) { return n ? fall(n - 1) + 1 : body.y; }',
  });
  await expect(workspace.problems).toContainText('line 3');
  await expect(workspace.problems).not.toContainText('physics.min.js');
});

test('an exported page has its libraries, and gives them back', async ({ workspace, page }) => {
  await drop(workspace, {
    'main.js': "import { two } from './two.min.js';\nconsole.log(document.title = one + two);",
    'one.min.js': `var one = 1;${' '.repeat(600_000)}`,
    'two.min.js': 'const a=2;export{a as two};',
  });
  await expect(workspace.console).toHaveText('3');
  await workspace.button('Export').click();
  const { bytes } = await downloaded(workspace, 'Save HTML');
  await page.keyboard.press('Escape');
  const edited = bytes.toString().replace('<body>', '<body class="edited">');
  for (const [name, html, tab] of [
    ['Whole', bytes, 'main.js'],
    ['Edited', edited, 'Edited.html'],
  ]) {
    await drop(workspace, { [`${name}.html`]: html });
    await expect(news(workspace)).toContainText(`Opened “${name}”`);
    await expect(page.getByRole('tab')).toHaveText([tab]);
    await workspace.expectNoProblems();
    await expect(workspace.console).toHaveText('3');
  }
  await page.goto('about:blank');
  await page.setContent(bytes.toString());
  await expect(page).toHaveTitle('3');
});
