import { expect, test } from 'vitest';
import { explain } from './explain';

/** The guard is taken to have named the loop after the `@`. */
function adviceFor(marked: string, isLoop = true) {
  const place = { file: 'main.js', line: 1, column: marked.indexOf('@') };
  const files = [{ name: 'main.js', text: marked.replace('@', '') }];
  return explain(files, [{ kind: 'endless', isLoop, frame: 0, place }])[0];
}

test.each([
  ['@while (true) { continue; }', 'loopHasNoEnd'],
  [
    '@for (;;) { for (;;) break; switch (a) { default: break; } f(() => { return; }); }',
    'loopHasNoEnd',
  ],
  ['@for (let i = 0; i < Infinity; i++) f();', 'loopHasNoEnd'],
  ['while (true) @for (let i = 0; i < 1e9; i++) f();', 'loopHasNoEnd'],
  ['function f() { @for (let i = 0; i < 1e9; i++); } do f(); while (1);', 'loopHasNoEnd'],
  ['let x = 0, y = 0; @while (x < 9) { y++; console.log(x); }', 'loopTestNeverChanges'],
  ['for (let i = 0; i < 9; i++) @for (let j = 0; j < 9; i++);', 'loopTestNeverChanges'],
  ['const b = { x: 0, y: 0 }; @while (b.x < 9) b.y++;', 'loopTestNeverChanges'],
  ['@for (let i = 0; i < 9; i--) f();', 'loopCountsAway'],
  ['let n = 9; @while (0 < n) n = n + 1;', 'loopCountsAway'],
])('%j goes on for ever', (code, id) => {
  const advice = adviceFor(code);
  expect([advice.id, advice.canKeepGoing]).toEqual([id, undefined]);
  expect(advice.text).toContain('for ever');
});

test.each([
  'let n = 0; @for (let i = 0; i < 1e10; i++) n += i;',
  'const N = 1e5, STEP = 0.5; function f() {} for (var y = N; y >= 0; y -= STEP) @for (var x = 0; x < N * N; ++x) f();',
  'let i = 0; @while (i < 1e10) { f(i); i++; }',
  'function draw() { @for (let x = 0; x < width; x++) point(x, 1); }',
  'const a = [], b = []; @for (let i = 0; i < a.length; i++) b.push(a[i]);',
  'const a = f(); @for (const each of a) each.move();',
  '@for (let x = 0; x < canvas.width; x++) ctx.fillRect(x, 0, 1, 1);',
])('%j is slow', (code) => {
  expect(adviceFor(code)).toMatchObject({ id: 'slowLoop', canKeepGoing: true });
});

test.each([
  '@while (true) { if (f()) break; }',
  'function f() { @for (;;) if (g()) return; }',
  'a: for (const b of c) @while (true) for (;;) continue a;',
  'function f() { throw 1; } @while (true) f();',
  'async function f() { while (true) { @for (let i = 0; i !== 9; i += 2); await g(); } }',
  'let n = 27; @while (n > 1) n = n % 2 ? 3 * n + 1 : n / 2;',
  'let x = 0; function f() { x++; } @while (x < 9) f();',
  'let a = 1, b = 2; @while (a < 9) [a, b] = [b, a];',
  'var x = 0; @while (x < 9) { var x = f(); }',
  'const v = createVector(); @while (v.x < 9) v.add(1);',
  'const a = [1]; @while (a.length > 0) a.pop();',
  'const a = [1], b = a; @while (a.length > 0) b.pop();',
  'const a = [1]; @for (const x of a) a.push(x);',
  'const a = [1]; @for (let i = 0; i < a.length; i++) a[i + 1] = i;',
  'let n = 1; @for (let i = 0; i < n; i++) n++;',
  'function f() { for (i = 0; i < 3; i++); } @for (i = 0; i < 9; i++) f();',
  'let i = 0; @while (i < 9) { if (f()) continue; i++; }',
  'let i = 0; @while (i < 9) { if (f()) i++; }',
  'function f(step) { @for (let i = 0; i < 9; i += step); }',
  '@while (Math.random() > 1e-12);',
  'while (f()) @for (let i = 0; i < 9; i++);',
])('whether %j ends cannot be told', (code) => {
  expect(adviceFor(code)).toMatchObject({ id: 'longLoop', canKeepGoing: true });
});

test('recursion may be slow or endless', () => {
  const code = '@function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(45);';
  expect(adviceFor(code, false)).toMatchObject({ id: 'longCalls', canKeepGoing: true });
});
