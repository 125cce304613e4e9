import { expect, test, vi } from 'vitest';
import { filesOf, frameOf, newLogger, prepare } from '../../../test-support/simulate-lines';
import { MOST_STEPS } from '../../core/line-log';
import { scopeToShow, traceTable } from './trace-table';
import { notesBeside } from './wording';

async function setUpOf(code, { name = 'main.js', ...options } = {}) {
  const { sites, start } = await prepare(filesOf(code, name), 'names');
  const logger = newLogger(sites, options);
  let threw = false;
  try {
    start(logger);
  } catch {
    threw = true;
  }
  return frameOf(logger, sites, options.from, threw);
}

const linesOf = (frame) => frame.steps.map((step) => frame.placeOf(step).line);
const lineAt = (frame, count) => count && frame.placeOf(frame.stepAt(count)).line;
const beside = (step) =>
  notesBeside(step).map(({ name, before, text }) => [name, before, text].filter(Boolean).join(' '));

function tableAt(frame, step = frame.steps[0]) {
  const { kind, columns, rows } = traceTable(frame, scopeToShow(frame, step));
  const body = rows.map(({ label, cells }) => [
    label,
    ...columns.map((name) => cells.get(name)?.text ?? '-'),
  ]);
  return [[kind, ...columns], ...body].map((row) => row.join(' | '));
}

const GAPS = `let gap = 0;
for (let column = 0; column < 3; column++) {
  gap = gap + column;
  const x = 20 + gap;
}`;

test('a loop is followed turn by turn, with each line’s values', async () => {
  const frame = await setUpOf(GAPS);
  expect(linesOf(frame)).toEqual([1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 2]);
  expect(beside(frame.steps[8])).toEqual(['gap 1 3', 'column 2']);
  expect(beside(frame.steps[10])).toEqual(['column 2 3', 'column < 3 false']);
  for (const step of frame.steps) {
    expect(tableAt(frame, step)).toEqual([
      'turn | column | gap | x',
      '1 | 0 | 0 | 20',
      '2 | 1 | 1 | 21',
      '3 | 2 | 3 | 23',
    ]);
  }
  expect(frame.steps.map((step) => frame.nextTurn(step))).toEqual([
    2,
    5,
    5,
    5,
    8,
    8,
    8,
    ...Array(4),
  ]);
});

test.each([
  ['let n = 0;\nwhile (n < 2)\nn++;', [1, 2, 3, 2, 3, 2]],
  ['let n = 0;\ndo\nn++;\nwhile (n < 2);', [1, 2, 3, 4, 2, 3, 4]],
  ['for (const n of [1, 2])\nif (n > 1)\nbreak;', [1, 2, 1, 2, 3]],
  ['for (const a of [1, 2])\nfor (let b = 0; b < 1; b++)\na + b;', [1, 2, 3, 2, 1, 2, 3, 2]],
  ['const f = (n) =>\nMath.abs(String(n));\nf(1);', [3, 2]],
])('the steps of %j', async (code, lines) => {
  expect(linesOf(await setUpOf(code))).toEqual(lines);
});

const BALLS = `const balls = [{ x: 1, pos: { y: 0 } }, { x: 5, pos: { y: 0 } }];
let moves = 0;
function move(ball, by) {
  const far = by * 2;
  ball.x += far;
  ball.pos.y--;
  moves++;
}
for (let i = 0; i < balls.length; i++) {
  const ball = balls[i];
  move(ball, i + 1);
}`;

test('a function has a row for each call, and a loop sees what its calls changed', async () => {
  const frame = await setUpOf(BALLS);
  expect(tableAt(frame, frame.stepAt(frame.visitTo('main.js', 5, frame.steps[0])))).toEqual([
    'call | ball | by | far | ball.x | ball.pos.y | moves',
    '1 | {x: 1, pos: {y: 0}} | 1 | 2 | 3 | -1 | 1',
    '2 | {x: 5, pos: {y: 0}} | 2 | 4 | 9 | -1 | 2',
  ]);
  expect(tableAt(frame)).toEqual([
    'turn | i | ball | ball.x | ball.pos.y | moves',
    '1 | 0 | {x: 1, pos: {y: 0}} | 3 | -1 | 1',
    '2 | 1 | {x: 5, pos: {y: 0}} | 9 | -1 | 2',
  ]);
  const call = frame.stepAt(frame.visitTo('main.js', 11, frame.steps[0]));
  expect([frame.next(call), frame.over(call)].map((count) => lineAt(frame, count))).toEqual([4, 9]);
  expect(frame.visitTo('main.js', 8, call)).toBeUndefined();
});

test('code that runs once has a row for each line that changes something', async () => {
  const frame = await setUpOf(
    'let y = 45;\nconsole.log(y);\ny += 35;\nlet a = 1, b;\n[a, y] = [y, a];',
  );
  expect(tableAt(frame)).toEqual([
    'line | y | a | b',
    '1 | 45 | - | -',
    '3 | 80 | - | -',
    '4 | - | 1 | undefined',
    '5 | 1 | 80 | -',
  ]);
});

test('TypeScript keeps its own lines and names', async () => {
  const code = `interface Size { n: number }\n\nconst size: Size = { n: 1 };\n\nfunction grow(size: number): number {\n\n  size *= 2;\n  return size;\n}\ngrow(size.n);`;
  const frame = await setUpOf(code, { name: 'main.ts' });
  expect(linesOf(frame)).toEqual([3, 10, 7, 8]);
  expect(beside(frame.steps[2])).toEqual(['size 1 2']);
});

test('a frame that throws ends at the line that threw, even after a call', async () => {
  const frame = await setUpOf('function find() {\n  return null;\n}\nfind().x;\nfind();');
  expect(linesOf(frame)).toEqual([4, 2, 4]);
});

test('a long frame is logged in stretches, and the ways through it lead from one to the next', async () => {
  const code =
    'let sum = 0;\nfunction add() {\nfor (let i = 0; i < 1e6; i++)\nsum += i;\n}\nadd();\nsum = 1;';
  const first = await setUpOf(code);
  const last = 2_000_004;
  expect([first.steps.length, first.log.total, first.isPartial]).toEqual([MOST_STEPS, last, true]);
  expect(first.next(first.steps.at(-1))).toBe(MOST_STEPS + 1);
  expect(first.over(first.steps[1])).toBe(last);
  expect(first.visitTo('main.js', 7, first.steps[0])).toBe(last);
  expect(first.holds(last)).toBe(false);

  const end = await setUpOf(code, { from: last - 3 });
  expect(tableAt(end)).toEqual(['turn | i | sum', '1000000 | 999999 | 499999500000']);
  expect(end.previous(end.steps[0])).toBe(last - 4);
});

test('a line outside the stretch is reached at its first statement, before or after', async () => {
  const code = 'let n = 0;\nwhile (n < 2e4) n++;\nif (n) n = 0;';
  const middle = await setUpOf(code, { from: 20_000 });
  const visitTo = (line) => middle.visitTo('main.js', line, middle.steps[0]);
  expect([visitTo(1), visitTo(3), visitTo(4)]).toEqual([1, middle.log.total - 1, undefined]);
});

test('the values of statements that are only counted never reach the logger', async () => {
  const code = 'let sum = 0;\nfor (let i = 0; i < 1e5; i++) sum += i;';
  const { sites, start } = await prepare(filesOf(code), 'names');
  const logger = newLogger(sites);
  const value = vi.spyOn(logger, 'value');
  start(logger);
  expect(logger.count).toBe(200_002);
  expect(value.mock.calls.length).toBeLessThan(4 * MOST_STEPS);
});

test('a statement gets its values though its call outlasts the stretch', async () => {
  const code = 'function far() { let i = 0; while (i < 1e5) i++; return i; }\nconst n = far();';
  expect(beside((await setUpOf(code)).steps[0])).toEqual(['n 100000', 'far() 100000']);
});

test('a frame that would take too long is given up, whatever it catches', async () => {
  const code = 'for (;;) try { for (;;); } catch {}';
  expect((await setUpOf(code, { isOutOfTime: () => true })).steps).toHaveLength(MOST_STEPS);
});

test.each([
  'for (const a of things) for (const b of things) a.x += b.x;',
  'for (let i = 0; i < 3; i++) { const a = things[i]; for (const b of things) a.x += b.x; }',
  'things.forEach((a) => { for (const b of things) a.x += b.x; });',
])('a log keeps to one thing, and not to where others look at it: %s', async (loop) => {
  const code = `const things = [{ x: 1 }, { x: 10 }, { x: 100 }];\nsetInterval(() => { ${loop} }, 16);`;
  const { sites, start } = await prepare(filesOf(code), 'names');
  const run = start();
  const { things } = run.names;
  const logger = newLogger(sites, { subject: { value: things[1], peers: new Set(things) } });
  run.listenWith(logger);
  run.step();
  const changes = frameOf(logger, sites).steps.flatMap(({ notes }) =>
    notes.filter(({ name }) => name === 'a.x'),
  );
  expect(changes.map(({ text }) => text)).toEqual(['122', '244', '344']);
});
