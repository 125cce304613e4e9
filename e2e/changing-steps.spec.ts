import { expect, test } from './support/studio';

const STEP = 'lessons/bouncing-ball/#if';
const ANSWER = ['x = 0;\n  }', 'vx *= -1;\n  }'] as const;

const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Makes an edit and follows a link in one task, so that no pause in typing comes between. */
const answerAndFollow = async (studio, target) =>
  studio.editor.evaluate(
    ({ cmTile: { view } }, [[old, insert], anchor]) => {
      const from = view.state.doc.toString().indexOf(old);
      view.dispatch({ changes: { from, to: from + old.length, insert }, userEvent: 'input' });
      anchor.click();
    },
    [ANSWER, await target.elementHandle()],
  );

test('a step that is passed and left within the typing pause is done', async ({ studio, page }) => {
  await studio.open(STEP);
  await answerAndFollow(studio, link(page, 'Next'));
  await expect(page.getByRole('link', { name: /^1\..*done/ })).toBeVisible();
});

test('so is one that is left for another page', async ({ studio, page }) => {
  await studio.open(STEP);
  await studio.button('Check').click();
  await expect(studio.goals).toContainText(['still jumps']);
  // The wait for a verdict is limited, and a busy test machine must not use it up.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await answerAndFollow(studio, link(page, 'Fledge'));
  await expect(page.getByRole('progressbar', { name: /^1 of \d steps done/ })).toBeVisible();
});

test('a step whose carrying over cannot be fetched takes no typing, and can be tried again', async ({
  studio,
  page,
}) => {
  await studio.open(STEP);
  await studio.replace("'gold'", "'hotpink'");
  const mine = await studio.code();
  await page.route(/carry-over\./, (route) => route.abort());
  await link(page, 'Next').click();
  await expect(page.getByRole('alert')).toContainText('could not be brought into this step');
  await expect(page.locator('.cm-content')).toBeHidden();
  await expect(studio.frame).toHaveCount(0);
  await page.locator('.editor').click({ position: { x: 80, y: 20 } });
  await page.keyboard.type('stray');

  await page.unroute(/carry-over\./);
  await studio.button('Try again').click();
  await expect.poll(() => studio.code()).toContain("radius, 'hotpink'");
  await expect(studio.frame).toBeVisible();
  await page.goBack();
  await expect.poll(() => studio.code()).toBe(mine);
});

for (const [name, files] of [
  ['its code', /_astro\/.*\.js$/],
  ['its worker', /_astro\/(worker|main)-/],
]) {
  test(`Check says that ${name} could not be fetched, and the next press works`, async ({
    studio,
    page,
  }) => {
    await studio.open(STEP);
    await expect(studio.button('Pause')).toBeVisible();
    await page.route(files, (route) => route.abort());
    await studio.button('Check').click();
    await expect(page.getByRole('region', { name: 'Goals' })).toContainText('could not be fetched');
    await page.unroute(files);
    await studio.button('Check').click();
    await expect(studio.goals).toContainText(['still jumps']);
  });
}

test('a double click on Reset leaves Undo', async ({ studio }) => {
  await studio.open(STEP);
  await studio.replace("'gold'", "'hotpink'");
  await studio.button('Reset').dblclick();
  await studio.button('Undo').click();
  await expect.poll(() => studio.code()).toContain("'hotpink'");
});

test('an edit keeps its frame while the tools cannot be fetched, and they can be tried again', async ({
  studio,
  page,
}) => {
  const tools = /_astro\/.*tools\.[\w-]{8}\.js$/;
  await page.route(tools, (route) => route.abort());
  await studio.open('playground/');
  await studio.run('let n = 0; const word = 1; setInterval(() => n++, 1000 / 60);');
  await expect.poll(() => studio.inProgram('n')).toBeGreaterThan(90);
  // Off screen it plays no further, so only a replay can bring the new code to this frame.
  await page.locator('.screen').evaluate(({ style }) => style.setProperty('translate', '0 -200vh'));
  await studio.replace('word = 1', 'word = 2');
  await expect.poll(() => studio.inProgram('word')).toBe(2);
  expect(await studio.inProgram('n')).toBeGreaterThan(90);

  await page.unroute(tools);
  await page.getByRole('region', { name: 'Output' }).getByText('Try again').click();
  await expect(studio.button('Pause')).toBeVisible();
});
