import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { ALIASED_METHODS } from '../src/node/build/sandbox/built-ins';
import { precompile } from '../src/node/course/precompile';
import { openHarness } from '../src/node/verify/harness';
import { downloaded, drop } from './support/import';
import { expect, test } from './support/time';

/** It holds on to all that it needs, and so runs whatever the next file does. */
const GAME = `const game = { n: 0, keys: 0, clicks: 0, ball: { x: 0, y: 9, vx: 1, vy: 0 } };
{
  const { document, console, requestAnimationFrame } = window;
  const { log } = console;
  const ctx = document.querySelector('canvas').getContext('2d');
  const score = document.body.appendChild(document.createElement('output'));
  document.addEventListener('pointerdown', () => game.clicks++);
  document.addEventListener('keydown', ({ code }) => {
    if (code === 'KeyX') null.x;
    game.keys++;
  });
  const frame = () => {
    ctx.clearRect(0, 0, 400, 400);
    ctx.fillRect(game.ball.x++ % 400, 9, 9, 9);
    if (++game.n === 2) log('ready', [1, { a: 2 }]);
    score.textContent = game.n + ' ' + game.keys + ' ' + game.clicks;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}`;

/** Every name of a window that a script may declare. */
const namesOfWindow = (page): Promise<string[]> =>
  page.evaluate(() =>
    [...Object.getOwnPropertyNames(window), ...Object.keys(EventTarget.prototype)].filter(
      (name) =>
        Object.getOwnPropertyDescriptor(window, name)?.configurable !== false &&
        !/^_|^eval$/.test(name),
    ),
  );

const declaring = (names, form) => names.map(form).join('\n');

const FORMS = {
  class: (name) => `class ${name} {}`,
  let: (name) => `let ${name};`,
  function: (name) => `function ${name}() {}`,
  var: (name) => `var ${name} = 0;`,
  assignment: (name) => `window.${name} = null;`,
};

/** The language itself calls `then`, `exec` and `constructor`, in any page. */
const REPLACING_METHODS = `{
  const classes = [Array, String, Number, Function, Map, Set, WeakMap, Promise, Object, RegExp];
  const ofPage = [EventTarget, Event, Element, Document].map(({ prototype }) => prototype);
  const owners = [...classes, ...classes.map(({ prototype }) => prototype), Math, JSON, Reflect, ArrayBuffer, ...ofPage];
  const methods = owners.flatMap((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([key, { value }]) => typeof value === 'function' && !/^(\\$|then$|exec$|constructor$|prototype$)/.test(key))
      .filter(([key]) => !ofPage.includes(owner) || ${JSON.stringify([...ALIASED_METHODS])}.includes(key))
      .map(([key]) => ({ owner, key })));
  for (const { owner, key } of methods) owner[key] = () => { throw 'replaced ' + key; };
}`;

const ADDING_TO_OBJECTS = `for (const name of ['size', 'length', 'each', 'map', 'keys', 'has', 'get', 'set', 'clone', 'value']) {
  Object.prototype[name] = function () { throw 'added ' + name; };
}`;

const CHECK = `const run = await play({ frames: 3 });
  run.press(20, 20);
  run.release();
  run.keyDown('KeyA');
  await run.step(2);
  const { n, keys, clicks } = await run.get('game');
  fail('seen', { json: JSON.stringify([n, keys, clicks, run.logs, run.last.shapes.length]) });`;

async function expectToRunBare(page, code) {
  await page.goto('about:blank');
  await page.setContent(`<body><canvas></canvas><script>${GAME}</script><script>${code}</script>`);
  await expect(page.locator('output')).toHaveText(/^\d\d+ 0 0$/);
  expect(await page.pageErrors()).toEqual([]);
}

test('a program is checked whatever it declares or replaces', async ({ page, context }) => {
  const names = await namesOfWindow(page);
  expect(names).toEqual(expect.arrayContaining(['String', 'Event', 'parent', 'dispatchEvent']));
  const forms = Object.values(FORMS);
  const mixtures = fc.sample(fc.shuffledSubarray(names, { minLength: 200, maxLength: 400 }), {
    seed: 1,
    numRuns: 2,
  });
  const programs = [
    ...forms.map((form) => declaring(names, form)),
    ...mixtures.map((some) => declaring(some, (name, at) => forms[at % forms.length](name))),
    REPLACING_METHODS,
    ADDING_TO_OBJECTS,
  ];
  const bare = await context.newPage();
  const harness = await openHarness(page);
  for (const code of programs) {
    await expectToRunBare(bare, code);
    const subject = await precompile([
      { name: 'game.js', text: GAME },
      { name: 'main.js', text: code },
    ]);
    expect(await harness.check([CHECK], subject), code.slice(0, 80)).toMatchObject([
      { details: { json: JSON.stringify([5, 1, 1, ['ready [1, { a: 2 }]'], 1]) } },
    ]);
  }
});

const pageWith = (code) => ({
  'index.html': `<canvas></canvas><img name="head" alt=""><p id="parent"></p><script src="game.js"></script><script src="main.js"></script>`,
  'game.js': GAME,
  'main.js': code,
});

for (const [deed, codeFor] of Object.entries({
  'declares every name of the window': (names) => declaring(names, FORMS.class),
  'replaces every name and method': (names) =>
    `${REPLACING_METHODS}\n${ADDING_TO_OBJECTS}\n${declaring(names, FORMS.assignment)}`,
})) {
  test(`a program that ${deed} plays, rewinds and reports`, async ({ workspace, time, page }) => {
    const code = codeFor(await namesOfWindow(page));
    await workspace.open('playground/');
    await drop(workspace, pageWith(code));
    await expect(workspace.console).toHaveText('ready [1, { a: 2 }]');
    await workspace.started();
    const score = workspace.frame.contentFrame().locator('output');
    await workspace.frame.click();
    await expect(score).toHaveText(/ 0 1$/);
    await page.keyboard.press('a');
    await expect(score).toHaveText(/ 1 1$/);
    await time.playPast(Number.parseInt(await score.textContent(), 10));

    const last = await time.frame();
    await time.slider.fill('1');
    await expect(score).toHaveText('1 0 0');
    await time.slider.fill(String(last));
    await expect(score).toHaveText(`${last} 1 1`);
    await workspace.button('Dismiss').click();
    await time.open('Values');
    await expect(page.getByRole('region', { name: 'Values' })).toContainText('game');

    await workspace.button('Play').click();
    await expect(score).not.toHaveText(`${last} 1 1`);
    await workspace.started();
    await workspace.frame.click();
    await expect(score).toHaveText(/ 1 2$/);
    await page.keyboard.press('x');
    await expect(workspace.problems).toContainText(/line 9/i);
  });
}

test('an exported page finds its files whatever the program replaces', async ({
  workspace,
  browser,
}) => {
  const code = `const picture = document.body.appendChild(new Image());
    picture.onload = () => picture.alt = 'loaded';
    class String {}
    function Promise() {}
    ${REPLACING_METHODS.replace('String, ', '').replace('Promise, ', '')}
    picture.src = 'tile.svg';`;
  await workspace.open('playground/');
  await drop(workspace, {
    'main.js': code,
    'tile.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  await expect(workspace.frame.contentFrame().locator('img')).toHaveAttribute('alt', 'loaded');
  await workspace.button('Export').click();
  const path = test.info().outputPath('exported.html');
  await writeFile(path, (await downloaded(workspace, 'Save HTML')).bytes);
  const exported = await browser.newPage();
  await exported.goto(pathToFileURL(path).href);
  await expect(exported.locator('img')).toHaveAttribute('alt', 'loaded');
  await exported.close();
});
