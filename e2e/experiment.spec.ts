import sharp from 'sharp';
import { programLink } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { axeFindings, PHONE, sidewaysFindings, TABLET } from './support/audits';
import { expect, test } from './support/experiment';

/** Its `x` depends on the number, the seed, the date and what the context remembers. */
const WALKER = `const ctx = document.querySelector('canvas').getContext('2d');
const stride = 4;
let x = Date.now() % 1000;
let n = 0;
const xs = [];
setInterval(() => {
  n++;
  ctx.lineWidth = 1 + Math.random();
  x += stride * ctx.lineWidth;
  xs.push(x);
  ctx.fillRect(x % 400, 200, 2, 2);
}, 1000 / 60);`;

const FEW = { From: 1, To: 3, 'In steps of': 1, Seeds: 2, Frames: 40 };

test('the pond gives the numbers of the same runs played one by one', async ({
  experiment,
  workspace,
  time,
  page,
}) => {
  await workspace.open('lessons/ecosystem/#recap');
  await time.open('Experiment');
  await expect(experiment.box('What to measure').locator(':checked')).toHaveText('hunters.length');
  await experiment.start({
    'Number to change': 'HUNTER.speed, line \\d+',
    ...{ From: 1, To: 2, 'In steps of': 1, Seeds: 2, Frames: 150 },
    'What to measure': 'Spacing',
  });
  await experiment.finished(4);
  const spacings = (await experiment.rows()).map(([, , spacing]) => spacing);
  await experiment.start({ 'What to measure': 'grazers\\[0].energy' });
  await expect(experiment.sheet.locator('caption')).toContainText('energy');
  await experiment.finished(4);
  const rows = await experiment.rows();
  expect(new Set(rows.map(([, , energy]) => energy)).size).toBeGreaterThan(1);

  await time.open('Values');
  for (const [index, [speed, seed, energy]] of rows.entries()) {
    await experiment.run(`HUNTER.speed = ${speed}, seed ${seed}`).click();
    await workspace.button('Go to its end').click();
    await workspace.started();
    await time.goTo(150, '');
    await expect(page.locator('.plot', { hasText: 'Spacing' }).locator('b')).toHaveText(
      String(Number(spacings[index].toFixed(2))),
    );
    if (index === 0) {
      await workspace.button('grazers').click();
      await workspace.button('0').click();
    }
    await expect(page.locator('.values li', { hasText: 'energy' }).locator('.value')).toHaveText(
      String(Number(energy.toFixed(2))),
    );
  }
});

test('runs of modules leave nothing for the next, and modules in a circle are run too', async ({
  experiment,
  workspace,
}) => {
  const main = `import { next } from './count.js';
export const speed = 2;
window.visits = (window.visits ?? 0) + 1;
document.body.append(document.createElement('p'));
let x = 1000 * (visits + document.querySelectorAll('p').length);
setInterval(() => (x += speed * next()), 1000 / 60);`;
  const count = 'let n = 0;\nexport const next = () => ++n;';
  for (const text of [count, `import './main.js';\n${count}`]) {
    const files = [
      { name: 'count.js', text },
      { name: 'main.js', text: main },
    ];
    await workspace.open('playground/');
    await workspace.open(programLink('', 'shared', await pack('program', { seed: 7, files })));
    await experiment.time.open('Experiment');
    await experiment.start({
      'Number to change': 'speed',
      ...{ From: 1, To: 2, 'In steps of': 1, Seeds: 9, Frames: 4 },
      'What to measure': 'x',
    });
    await experiment.finished(18);
    const results = (await experiment.rows()).map(([, , x]) => x);
    expect(results).toEqual([...Array(9).fill(2010), ...Array(9).fill(2020)]);
  }
});

test('a mean is that of the run in sight, to the last digit, and one Undo gives the code back', async ({
  experiment,
  workspace,
  time,
  page,
}) => {
  await experiment.openOn(WALKER);
  await experiment.start({ ...FEW, 'When to measure': 'as a mean' });
  await experiment.finished(6);
  for (const [stride, seed, mean] of (await experiment.rows()).slice(1, 5)) {
    await experiment.run(`stride = ${stride}, seed ${seed}`).click();
    await expect.poll(() => workspace.code()).toContain(`stride = ${stride};`);
    await expect
      .poll(() => time.read('xs.length >= 40 && xs.slice(0, 40).reduce((a, b) => a + b) / 40'))
      .toBe(mean);
  }
  await expect(experiment.sheet).toContainText('That value is now on line 2 of');
  await expect(experiment.sheet).not.toContainText('has changed');
  await experiment.sheet.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => workspace.code()).toBe(WALKER);
  await expect(page.getByText('Playing stride')).toBeHidden();
});

test('a point plays its run, and newer code is kept', async ({ experiment, workspace, time }) => {
  await workspace.open('playground/');
  await workspace.run(WALKER);
  await time.clickInCode('lineWidth = 1');
  await time.open('Experiment');
  await expect(experiment.box('Number to change').locator('option').first()).toHaveText(
    'ctx.lineWidth = ? + Math.random(), line 8 (now 1)',
  );
  await expect(experiment.box('To')).toHaveValue('5');
  await experiment.start({ 'Number to change': 'stride', ...FEW, From: '３', To: '３', Seeds: 1 });
  await experiment.finished(1);

  const newer = `${WALKER}\n// Mine.`;
  await workspace.write(newer);
  await workspace.button('Tools').click();
  await time.open('Experiment');
  await expect(experiment.sheet).toContainText('Your code has changed since these runs');
  const canvas = experiment.sheet.getByRole('img');
  await expect(canvas).toBeVisible();
  // The lowest of the runs' blue is the point's, as the legend is at the top.
  const position = await canvas.evaluate((element: HTMLCanvasElement) => {
    const { data, width } = element
      .getContext('2d')
      .getImageData(0, 0, element.width, element.height);
    const isBlue = (i) => data[i + 3] > 200 && data[i + 2] - data[i + 1] > 60;
    const at = data.findLastIndex((_, i) => i % 4 === 0 && isBlue(i)) / 4;
    return { x: at % width, y: Math.floor(at / width) - 4 };
  });
  await canvas.click({ position });
  await expect(experiment.sheet).toContainText(/Playing stride = 3, seed 1.*Yours is in History/);
  await expect.poll(() => time.read('stride')).toBe(3);
  await experiment.sheet.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => workspace.code()).toBe(newer);
});

test('runs that go wrong are marked, and the rest go on', async ({ experiment, page }) => {
  await experiment.openOn(`const ctx = document.querySelector('canvas').getContext('2d');
const kind = 7;
let x = 0;
const timer = setInterval(() => {
  if (++x < 5) return;
  if (kind === 1) ctx.arc(0, 0, -1, 0, 1);
  if (kind === 2) for (;;);
  if (kind === 3) x = NaN;
  if (kind === 4) x = 'gone';
  if (kind === 5) clearInterval(timer);
  if (kind === 6) prompt('Why?');
}, 1000 / 60);`);
  await experiment.start({ ...FEW, To: 7, Seeds: 1 });
  await experiment.finished(7);
  expect((await experiment.rows()).map(([, , x, , , note]) => [x, note])).toEqual([
    [null, expect.stringMatching(/error after 4 frames \(IndexSizeError/)],
    [null, 'Got stuck, and had to be stopped'],
    [null, 'The measure was NaN or Infinity'],
    [null, 'There was nothing to measure at the end'],
    [5, 'Ended by itself after 5 frames'],
    [null, 'Stopped to ask a question'],
    [40, null],
  ]);
  expect(await axeFindings(page)).toEqual([]);

  const picture = sharp(await experiment.save('Save picture'));
  expect(await picture.metadata()).toMatchObject({ format: 'png', width: 1600, height: 1000 });
  expect((await picture.stats()).isOpaque).toBe(true);
  // The one run that went well is a blue dot, at the far right.
  const right = picture.extract({ left: 1400, top: 0, width: 200, height: 1000 });
  const pixels = await right.removeAlpha().raw().toBuffer();
  expect(pixels.some((_, at) => at % 3 === 0 && pixels[at + 2] - pixels[at + 1] > 60)).toBe(true);
});

test('the page can be used while it runs, and Cancel stops it', async ({
  experiment,
  workspace,
  time,
  page,
}) => {
  await experiment.openOn(WALKER.replace('n++;', 'n++; for (let i = 0; i < 2e5; i++) x += i % 2;'));
  await experiment.set({ 'In steps of': 0 });
  await expect(experiment.sheet).toContainText('Steps of 0 would never get there');
  await expect(workspace.button('Start')).toBeDisabled();
  await experiment.set({ ...FEW, Seeds: 100, Frames: '１００，０００' });
  await experiment.box('Frames').press('Enter');
  await page.keyboard.press('Escape');
  await expect(workspace.button('Experiment')).toBeFocused();

  const progress = page.getByRole('progressbar', { name: 'Experiment' });
  await expect(workspace.button('Play')).toBeVisible();
  await workspace.run(`${WALKER}\nconsole.log('typed');`);
  await expect(workspace.console).toHaveText('typed');
  const frame = await time.frame();
  await expect.poll(() => time.frame()).toBeGreaterThan(frame + 10);
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await workspace.button('Cancel').click();
  await expect(progress).toBeHidden();
  await workspace.button('Experiment').click();
  await expect(experiment.sheet).toContainText(/Cancelled after \d+ of 300 runs/);
});

for (const [name, viewport] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  test.describe(name, () => {
    test.use({ viewport, hasTouch: true });

    test('it fills the workspace, and makes way for the run that is chosen', async ({
      experiment,
      workspace,
      time,
      page,
    }) => {
      await experiment.openOn(WALKER);
      await experiment.start(FEW);
      await experiment.finished(6);
      await expect(experiment.sheet.getByRole('img')).toBeInViewport({ ratio: 1 });
      await expect(workspace.frame).toBeHidden();
      expect(await sidewaysFindings(page)).toEqual([]);
      await experiment.run('stride = 2, seed 2').tap();
      await expect(page.getByText('Playing stride = 2, seed 2')).toBeInViewport();
      await expect(workspace.frame).toBeVisible();
      await expect.poll(() => time.read('stride')).toBe(2);
    });
  });
}

test('a chart that fails to download leaves the table, and comes at the next try', async ({
  experiment,
  workspace,
  page,
}) => {
  await experiment.openOn(WALKER);
  await page.route('**/ChartView.*.js', (route) => route.abort(), { times: 1 });
  await experiment.start(FEW);
  await expect(experiment.run('stride = 3, seed 2')).toBeVisible();
  await workspace.button('Try again').click();
  await expect(experiment.sheet.getByRole('img')).toBeVisible();
});
