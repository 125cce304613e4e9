import { linkTo } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { expectAdviceToAgreeWith } from './support/real-browser';
import { expect, test } from './support/workspace-page';

const CONTEXT = "const ctx = canvas.getContext('2d');\n";
const linkFor = async (files) => linkTo('', 'program', await pack('program', { seed: 1, files }));
const elseIfs = (count: number) =>
  Array.from({ length: count }, (_, i) => `if (n === ${i}) console.log(${i});`).join('\nelse ');

test("advice agrees with Chromium on the window's names, colours and the largest canvas", async ({
  page,
}) => {
  expect(await expectAdviceToAgreeWith(page)).toEqual([true, false, false]);
});

test('a name that the window owns is shown at its line, and Fix renames it', async ({
  workspace,
}) => {
  await workspace.open('playground/');
  for (const word of ['let', 'var']) {
    await workspace.run(`\n${word} location = { x: '${word}' };\nconsole.log(location.x);`);
    await expect(workspace.problems.getByRole('img', { name: 'Error' })).toBeVisible();
    await expect(workspace.problems.getByRole('listitem')).toHaveText([/line 2.*its own location/]);
    await workspace.button('Fix').click();
    await expect(workspace.console).toHaveText(word);
    await workspace.expectNoProblems();
  }
});

test('a canvas that is too large is told so, whether its size is written or worked out', async ({
  workspace,
}) => {
  await workspace.open('playground/');
  for (const [code, advice] of [
    ['canvas.width = canvas.height = 40000;', /line 2.*40000 × 40000.*16384 × 16384/],
    ["canvas.width = Number('70000');", /line 2.*70000.*65535/],
    ['canvas.width = 40000;', /line 2.*40000 × 400 pixels.*first 4096/],
  ] as const) {
    await workspace.run(`${CONTEXT}${code}\nctx.fillRect(9, 9, 99, 99);`);
    await expect(workspace.problems.getByRole('listitem')).toHaveText([advice]);
  }
});

for (const [name, type] of [
  ['main.js', ''],
  ['main.ts', ': number'],
]) {
  test(`3,000 chained else if run in ${name}`, async ({ workspace }) => {
    await workspace.open(
      await linkFor([{ name, text: `const n${type} = 2999;\n${elseIfs(3000)}` }]),
    );
    await expect(workspace.console).toHaveText('2999');
    await workspace.expectNoProblems();
  });
}

test('a class that a later file makes is explained by the order of the files', async ({
  workspace,
}) => {
  await workspace.open(
    await linkFor([
      { name: 'cat.js', text: 'class Cat extends Shape {}' },
      { name: 'shape.js', text: 'class Shape {}' },
      { name: 'main.js', text: 'new Cat();' },
    ]),
  );
  await expect(workspace.problems).toContainText(
    /cat.js, line 1.*shape.js, which runs after cat.js/,
  );
});

test("a problem is told in the browser's words until its explanation can be fetched", async ({
  workspace,
  page,
}) => {
  const chunk = /\/explain\.[\w-]+\.js/;
  await page.route(chunk, (route) => route.abort());
  await workspace.open('playground/');
  await workspace.run('\nmissing();');
  await expect(workspace.problems).toContainText(
    /line 2.*missing is not defined.*could not be fetched/,
  );
  await page.unroute(chunk);
  await workspace.button('Try again').click();
  await expect(workspace.problems).toContainText(/line 2 Nothing is called missing/);
  await expect(workspace.problems).not.toContainText('could not be fetched');
});
