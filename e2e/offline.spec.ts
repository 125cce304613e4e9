import { linkTo } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { assignmentOfOneStep, linkIn, RIGHT } from './support/classroom';
import { emptyHttpCache, expect, saveCourse, test, untilKept } from './support/own-server';
import { playing, playLink } from './support/play';

test('one visit keeps a lesson, and no more, for when the server is gone', async ({
  workspace,
  page,
  server,
}) => {
  await workspace.open('lessons/bouncing-ball/');
  await untilKept(page);
  expect(
    server.requests.filter((path) =>
      /\/lessons\/(?!bouncing-ball)|\.wasm|\/p5\.min|type-worker/.test(path),
    ),
  ).toEqual([]);
  await server.stop();
  await emptyHttpCache(page);

  await workspace.open('lessons/bouncing-ball?from=mail');
  await workspace.run(RIGHT);
  await workspace.button('Check').click();
  await expect(workspace.goals.first()).toContainText('Passed');
  await page.goto('lessons/fish/');
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
});

test('nothing is fetched for offline use until the first frame is drawn', async ({
  workspace,
  page,
  server,
}) => {
  const held = new Promise<() => void>((resolve) =>
    page.route('**/p5.min*', (route) => resolve(() => route.continue())),
  );
  await workspace.open('lessons/seek-in-p5/#recap');
  const release = await held;
  expect(server.requests.filter((path) => /service-worker|offline|keep-visit/.test(path))).toEqual(
    [],
  );
  release();
  await untilKept(page);
  await expect(workspace.canvas).toBeVisible();
});

test('a saved course runs TypeScript and p5, checks and hands in, with the server stopped', async ({
  workspace,
  page,
  server,
}) => {
  await saveCourse(page);
  expect(server.requests.filter((path) => /^\/(ja|ko)\//.test(path))).toEqual([]);
  await server.stop();
  await emptyHttpCache(page);

  await workspace.open('lessons/vectors/#types');
  await workspace.run("const speed: number = 'fast';\nconsole.log(speed);");
  await expect(workspace.console).toHaveText('fast');
  await expect(workspace.problems).toContainText(/line 1.*type number/, { timeout: 60_000 });

  await workspace.open('playground/');
  await workspace.run('function setup() { createCanvas(90, 90); console.log(lerp(0, 8, 0.5)); }');
  await expect(workspace.console).toHaveText('4');

  await page.goto(await playLink("var star = new Image();\nstar.src = 'star.png';"));
  await playing(workspace);
  expect(await workspace.inProgram('star.naturalWidth')).toBe(96);

  await workspace.open(linkTo('', 'assignment', await pack('assignment', assignmentOfOneStep())));
  await workspace.run(RIGHT);
  await expect(workspace.goals.first()).toContainText('Passed');
  await workspace.button('Hand in').first().click();
  await page.getByLabel('Your name').fill('Mina');
  await page.keyboard.press('Enter');
  expect(await linkIn(page)).toContain('/review/#');
});
