import { expect, test } from 'vitest';
import { filesOf, prepare } from '../../../test-support/simulate-lines';
import { OriginFinder } from '../../sandbox/lines/origin-finder';
import type { Advice } from './advice';
import { explainCause } from './cause';

const CONTEXT = `const ctx = document.querySelector('canvas').getContext('2d'); `;

/** Plays until `fillRect` is given a bad value, and gives the line and the words of the advice. */
async function adviceOn(code, name = 'main.js') {
  const files = filesOf(CONTEXT + code, name);
  const { sites, start } = await prepare(files, 'everything');
  const finder = new OriginFinder(sites);
  let advice: Partial<Advice> | undefined;
  const run = start(finder, 1, (method, args) => {
    const argument = args.findIndex((arg) => Number.isNaN(Number(arg)));
    if (argument < 0 || advice) return;
    const problem = { method, argument, frame: finder.frame };
    advice = explainCause(finder.originOfDrawing(problem), sites, problem, files) ?? {};
  });
  while (!advice && finder.frame < 20) {
    finder.beginFrame(finder.frame + 1);
    run.step();
  }
  return `${advice.place?.line}: ${advice.text?.replaceAll('`', '')}`;
}

const DRAW = 'function draw(x) { ctx.fillRect(x, 0, 9, 9); }';

test.each([
  [
    'a field that one object lacks',
    `const balls = [{ y: 1, vy: 2 },\n{ y: 1, vx: 2 }];\nsetInterval(() => { for (const ball of balls) {\ndraw(ball.y);\nball.y = ball.y + ball.vy; } }, 16);`,
    '2: In frame 1, ball.vy was undefined on line 5. The object that is made here has no vy.',
  ],
  [
    'a misspelt field',
    'const ball = { y: 1, vy: 2 };\nball.y += ball.yv;\ndraw(ball.y);',
    '2: In the set-up, ball.yv was undefined. That object has no yv. Did you mean vy?',
  ],
  [
    'an undefined that has nothing to do with it',
    'const ball = { y: 1 }; let spare; const odd = 0 / 0;\nif (ball.hit) spare = ball.gone;\nconst y = ball.y * ball.size;\nball.other; draw(y);',
    '3: In the set-up, ball.size was undefined. There is no size in it, only y.',
  ],
  [
    'the mean of no neighbours',
    'function mean(list) { let sum = 0; for (const n of list) sum += n;\nreturn sum / list.length; }\nconst boid = { x: 0, vx: 0 }; let n = 0;\nsetInterval(() => { draw(boid.x); boid.x += boid.vx;\nboid.vx += mean(++n < 3 ? [1] : []) * 0.1; }, 16);',
    '2: In frame 3, sum / list.length was NaN (“not a number”). It worked out 0 / 0, and nothing can be divided by 0. Use an if to divide only when that number is not 0. This function was called from line 5.',
  ],
  [
    'normalising zero',
    'class V { constructor(x) { this.x = x; }\nunit() { const size = Math.abs(this.x);\nthis.x /= size; return new V(this.x); } }\nconst { x } = new V(0).unit();\ndraw(Math.min(x, 5));',
    '3: In the set-up, this.x was NaN (“not a number”). It worked out 0 / 0',
  ],
  [
    'an Infinity that became NaN',
    'const gap = 0;\nconst push = 5 / gap;\ndraw(push * gap);',
    '2: In the set-up, 5 / gap was Infinity. It worked out 5 / 0',
  ],
  [
    'a missing argument',
    'function make(x, speed) { return { x, speed }; }\nconst ball = make(1);\nsetInterval(() => draw(ball.x + ball.speed), 16);',
    '2: In the set-up, speed was undefined on line 1. This call gives make too few values',
  ],
  [
    'a missing return',
    '\nfunction twice(n) {\nn * 2; }\ndraw(twice(4) + 1);',
    '2: In the set-up, twice(4) was undefined on line 4. twice finished without giving a value back.',
  ],
  [
    'an index past the end',
    'const xs = [1, 2]; const copy = [];\nfor (let i = 0; i <= 2; i++)\ncopy.push(xs[i]);\ndraw(copy[2]);',
    '3: In the set-up, xs[i] was undefined. The list has no item 2. Its items are numbered from 0 to 1.',
  ],
  [
    'a variable with no value',
    '\nlet x;\nsetInterval(() => { x++; draw(x); }, 16);',
    '2: In the set-up, x was undefined. It was made here without a value',
  ],
  [
    'a sum with no answer',
    'const xs = [4, -4]\n.map((n) => Math.sqrt(n));\nxs.forEach((x) => draw(x));',
    '2: In the set-up, Math.sqrt(n) was NaN (“not a number”). It worked out sqrt(-4)',
  ],
])('%s', async (_, code, advice) => {
  expect((await adviceOn(`${code}\n${DRAW}`)).slice(0, advice.length)).toBe(advice);
});

test('a cause in TypeScript is at its own line', async () => {
  const code = `\ntype N = number;\n\nconst count: N = 0;\n\nconst mean: N = count / count;\nctx.fillRect(mean, 0, 1, 1);`;
  expect(await adviceOn(code, 'main.ts')).toMatch(/^6: In the set-up, count \/ count was NaN/);
});
