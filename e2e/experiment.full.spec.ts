import { launchFirefox } from './support/engines/firefox';
import { Learner } from './support/engines/learner';
import { expect, test } from './support/experiment';

test('a run that hangs past the guards is marked, and the canvas comes back', async ({
  experiment,
  workspace,
  time,
}) => {
  test.slow();
  await experiment.openOn(`const length = 3;
let n = 0;
setInterval(() => {
  if (++n === 5) /^(a+)+$/.test('a'.repeat(length === 2 ? 60 : 1) + '!');
}, 1000 / 60);`);
  await experiment.start({ From: 1, To: 3, Seeds: 1, Frames: 20 });
  await experiment.finished(3, 60_000);
  expect((await experiment.rows()).map(([, , n, , , note]) => n ?? note)).toEqual([
    20,
    'Got stuck, and had to be stopped',
    20,
  ]);
  await workspace.button('Play').click();
  await expect.poll(() => time.read('n')).toBeGreaterThan(20);
  await workspace.expectNoProblems();
});

test('a p5 sketch that reads its pixels gives the number that it gives in sight', async ({
  experiment,
  time,
}) => {
  await experiment.openOn(`const size = 50;
let hits = 0, hitsAt30;
function setup() { createCanvas(100, 100); background(0); noStroke(); }
function draw() {
  circle(random(100), random(100), size);
  if (get(random(100), random(100))[0] > 0) hits += random();
  if (frameCount === 30) hitsAt30 = hits;
}`);
  await experiment.start({ From: 40, To: 40, Seeds: 1, Frames: 30 });
  await experiment.finished(1);
  const [[, , hits]] = await experiment.rows();
  expect(hits).toBeGreaterThan(0);
  await experiment.run('size = 40, seed 1').click();
  await expect.poll(() => time.read('hitsAt30')).toBe(hits);
});

test('Firefox goes on past an endless run, in a hidden tab', async ({ baseURL }) => {
  test.slow();
  const learner = new Learner(await launchFirefox(), baseURL);
  try {
    await learner.open('playground/');
    await learner.run(`const speed = 2;
let x = 0;
setInterval(() => {
  x += speed;
  while (speed === 1);
}, 1000 / 60);
console.log('running');`);
    await learner.sees('[role="log"]').toBe('running');
    await learner.click('Tools');
    await learner.click('Experiment');
    await learner.sees('[aria-label="What to measure"]').toContain('x');
    await learner.click('Start');
    await learner.browser.evaluate('void open()');
    await learner.finds('document.hidden').toBe(true);
    await learner.sees('.experiment-head').toContain('Finished 18 runs');
    await learner.sees('.run-table tbody').toMatch(/^1✕ ✕ ✕ 2(1200){4}3(1800){4}/);
  } finally {
    await learner.browser.close();
  }
});
