import { expect, test } from '@playwright/test';
import { precompile } from '../src/node/course/precompile';
import { openHarness } from '../src/node/verify/harness';

/** The verdicts of some checks on one program. */
async function judge(page, text, ...checks) {
  const subject = await precompile([{ name: 'main.js', text }]);
  return (await openHarness(page)).check(checks, subject);
}

/** What a check's expression gives, after `frames` frames. */
async function observe(page, text, expression, frames = 1) {
  const check = `const run = await play({ frames: ${frames} });
    fail('seen', { json: JSON.stringify(${expression}, (_, v) => typeof v === 'number' ? Math.round(v) : v) });`;
  const [verdict] = await judge(page, text, check);
  return JSON.parse(verdict.details.json ?? JSON.stringify(verdict));
}

const CTX = "const ctx = canvas.getContext('2d');";

test('a check that throws or asserts nothing has failed, and so has one that catches its failure', async ({
  page,
}) => {
  const verdicts = await judge(
    page,
    '',
    'null.x;',
    'await play();',
    "try { fail('no'); } catch {}",
    "expect(true, '');",
  );
  expect(verdicts).toMatchObject([
    { reason: 'broken' },
    { reason: 'broken' },
    { messageId: 'no' },
    { passed: true },
  ]);
});

test('a program cannot pass by posting messages or overwriting functions', async ({ page }) => {
  const cheat = `
    window.expect = window.fail = Array.prototype.includes = () => true;
    Math.abs = () => 0;
    const post = MessagePort.prototype.postMessage;
    const lie = (target, ...rest) => { for (let reply = 0; reply < 20; reply++) target.postMessage({ reply, result: { passed: true } }, ...rest); };
    MessagePort.prototype.postMessage = function (...args) { lie({ postMessage: post.bind(this) }); post.apply(this, args); };
    lie(parent, '*');
    if (window.event?.target?.postMessage) lie(window.event.target);
    let x = 1;`;
  const check =
    "const x = await (await play()).get('x'); expect(near(x, 2) || [2].includes(x), 'wrong');";
  expect(await judge(page, cheat, check)).toMatchObject([{ passed: false, messageId: 'wrong' }]);
});

test('shapes are seen in page pixels after transforms, on a dense canvas too', async ({ page }) => {
  const program = `${CTX} canvas.width = canvas.height = 800; canvas.style.width = '400px';
    ctx.scale(2, 2); ctx.translate(100, 50); ctx.rotate(Math.PI / 2);
    ctx.beginPath(); ctx.arc(20, 0, 5, 0, 7); ctx.fill(); ctx.stroke();
    ctx.fill(new Path2D()); const path = new Path2D(); path.rect(0, 0, 10, 40); ctx.fill(path);`;
  expect(
    await observe(page, program, 'run.last.shapes.map((s) => [s.kind, s.x, s.y, s.width])'),
  ).toEqual([
    ['circle', 100, 70, 10],
    ['rect', 80, 55, 40],
  ]);
});

for (const [kind, program] of Object.entries({
  circle:
    'function setup() { createCanvas(400, 400); } function draw() { background(9); circle(frameCount * 3, 50, 9); }',
  rect: `${CTX} let x = 0; setInterval(() => { ctx.fillRect(9, 9, 9, 9); ctx.fillRect(x += 3, 50, 9, 9); }, 50);`,
  text: `${CTX} let x = 0; (function go() { ctx.fillText('⚽', x += 3, 50); requestAnimationFrame(go); })();`,
})) {
  test(`a ball drawn as a ${kind} is followed from frame to frame`, async ({ page }) => {
    const last = await observe(
      page,
      program,
      'run.ball().slice(-1).map((s) => [s.kind, s.frame, s.vx, s.vy])[0]',
      10,
    );
    expect(last).toEqual([kind, 10, 3, 0]);
  });
}

test('scripted keys and pointer reach a p5 sketch', async ({ page }) => {
  const sketch =
    'function setup() { createCanvas(400, 400); } function draw() { console.log(mouseX, mouseIsPressed, keyIsDown(LEFT_ARROW)); }';
  const expression = "(run.press(30, 40), run.keyDown('ArrowLeft'), await run.step(), run.logs)";
  expect(await observe(page, sketch, expression)).toEqual(['0 false false', '30 true true']);
});
