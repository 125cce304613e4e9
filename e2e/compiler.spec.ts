import { expect, Studio, test } from './support/studio';

test('a TypeScript lesson draws before the wasm has arrived, and shows its download', async ({
  studio,
  page,
}) => {
  let release: () => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
  await studio.open('lessons/seek/#recap');
  await expect.poll(async () => (await studio.pixel(2, 2))[3]).toBe(255);

  await studio.write("const n: number = 7;\nconsole.log('typed', n);");
  await expect(page.getByRole('progressbar', { name: /TypeScript compiler/ })).toBeAttached();
  release();
  await expect(studio.console).toHaveText('typed 7');
});

test('with a draft that needs the wasm, the starter draws meanwhile', async ({ studio, page }) => {
  await page.route('**/*.wasm', () => undefined);
  await studio.open('lessons/seek/#steer');
  await studio.replace('maxSpeed = 4', 'maxSpeed = 5');
  await studio.button('Hint').click();
  for (const step of ['steer', 'pointer']) {
    await page.goto('about:blank');
    await page.goto(`lessons/seek/#${step}`);
    await expect.poll(async () => (await studio.pixel(2, 2))[3]).toBe(255);
  }
});

test('a draft that never ran is not said to have frozen', async ({ studio, page, context }) => {
  await context.route('**/*.wasm', () => undefined);
  await studio.open('lessons/seek/#steer');
  await expect(studio.canvas).toBeVisible();
  await studio.replace('maxSpeed = 4', 'maxSpeed = 5');
  await studio.button('Hint').click();
  // The first page is never left, and so never vouches for its program.
  const second = new Studio(await context.newPage());
  await second.open(page.url());
  await expect.poll(() => second.code()).toContain('maxSpeed = 5');
  await expect(second.canvas).toBeVisible();
});

test('with the wasm blocked, JavaScript runs and the page says what is blocked', async ({
  studio,
  page,
}) => {
  await page.route('**/*.wasm', (route) =>
    route.fulfill({ body: '<h1>Blocked by your school</h1>' }),
  );
  await studio.open('playground/');
  await studio.run("console.log('plain');");
  await expect(studio.console).toHaveText('plain');
  await expect(page.getByText('blocked the TypeScript compiler')).toBeVisible();

  await studio.open('lessons/seek/#recap');
  await studio.run("console.log('typed');");
  await expect(studio.problems).toContainText(/block/i);
  await page.unroute('**/*.wasm');
  await studio.button('Run').click();
  await expect(studio.console).toHaveText('typed');
});

test('a compiler worker that dies is started again', async ({ studio, page }) => {
  await studio.open('playground/');
  await studio.run("console.log('first' as string);");
  await expect(studio.console).toHaveText('first');
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate('name')));
  await page.workers()[names.indexOf('compiler')].evaluate(() => close());
  await studio.run("console.log('second' as string);");
  await expect(studio.console).toHaveText('second');
});
