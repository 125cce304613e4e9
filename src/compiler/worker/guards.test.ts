import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counting } from '../../core/counting';
import { FUEL, HOOKS, placeOfSite } from '../../core/program';
import { Guard } from '../../sandbox/guard';
import { compileFile } from './compile-file';

/** Runs instrumented code under a real guard, whose clock moves a millisecond each time it looks. */
async function runGuarded(text, budgetMs) {
  const { script } = await compileFile({ name: 'main.js', text });
  const outcome = { log: [] };
  let time = 0;
  const guard = new Guard(
    () => time++,
    () => new Promise(() => {}),
    ({ site }) => {
      outcome.stoppedAt = placeOfSite(site).line;
    },
  );
  guard.budgetMs = budgetMs;
  const hooks = {
    ...counting,
    refuel: (site, turns) => guard.refuel(site, turns),
    rethrow: () => guard.rethrow(),
    thrown: (_, value) => value,
    expose() {},
  };
  try {
    new Function(HOOKS, FUEL, 'log', script.code)(hooks, 0, outcome.log);
  } catch (error) {
    if (error !== guard.stop) outcome.log.push(`threw ${error}`);
  }
  return outcome;
}

test.each([
  ['a huge bound', 'let n = 0;\nfor (let i = 0; i < 1e15; i++) n += i;', 2],
  ['a bound that grows', 'let n = 1;\nfor (let i = 0; i < n; i++) n++;', 2],
  ['a list that grows', 'const a = [1];\nfor (const x of a) a.push(x);', 2],
  ['a bound that is stepped over', '\nfor (let i = 0; i !== 9; i += 2);', 2],
  [
    'a bound that a call moves',
    'let n = 1; function more() { n++ }\nfor (let i = 0; i < n; i++) more();',
    2,
  ],
  ['a bound that a pattern moves', 'let n = 1;\nfor (let i = 0; i < n; i++) [n] = [n + 1];', 2],
  ['a bound that the start moves', 'let n = 1;\nfor (let i = (n = 1e15, 0); i < n; i++);', 2],
  [
    'a bound that a method moves',
    'let n = 1; const a = { push() { n++ } };\nfor (let i = 0; i < n; i++) a.push();',
    2,
  ],
  ['a bound that is the counter', 'let i = 1;\nfor (let i = 0; i <= i; i++);', 2],
  ['a bound that is no number', 'const n = 10n ** 15n;\nfor (let i = 0; i < n; i++);', 2],
  ['a length that grows', 'const a = [1];\nfor (let i = 0; i < a.length; i++) a[i + 1] = i;', 2],
  [
    'a length that is made up',
    'let n = 1; const a = { get length() { return ++n } };\nfor (let i = 0; i < a.length; i++);',
    2,
  ],
  ['a list that is lengthened', 'const a = [1];\nfor (const x of a) a.length++;', 2],
  [
    'a list with no end',
    'const a = { [Symbol.iterator]: () => ({ next: () => ({}) }) };\nfor (const x of a);',
    2,
  ],
  ['a counter that is put back', '\nfor (let i = 0; i < 9; i++) i = 0;', 2],
  ['a counter that goes the wrong way', '\nfor (let i = 9; i > 0; i++);', 2],
  ['a counter too large to move', 'const n = 2 ** 53 + 8;\nfor (let i = 2 ** 53; i < n; i++);', 2],
  ['a step of nothing', '\nfor (let i = 0; i < 9; i += 0);', 2],
  ['an outer loop round a counted one', 'while (true)\n  for (let j = 0; j < 6e4; j++);', 1],
  ['the wrong counter', 'for (let i = 0; i < 9; i++)\n  for (let j = 0; j < 9; i++);', 2],
  ['an outer loop round a long one', 'while (true)\n  for (let j = 0; j < 9e4; j++);', 1],
  [
    'a loop round a call that has loops',
    'function grid() { for (let x = 0; x < 9; x++) for (let y = 0; y < 9; y++); }\nfor (let i = 0; i < 9; i--) grid();',
    2,
  ],
  ['a loop that is left and entered again', 'a: for (;;)\n  for (;;) continue a;', 1],
  ['a finally that goes on', 'for (;;) try {\n  for (;;);\n} finally { continue; }', 2],
  ['recursion by arrows', '\nconst f = (n) => n < 1 || f(n - 1) + f(n - 1);\nf(99);', 2],
])('%s is stopped, and its line is named', async (_, text, line) => {
  expect((await runGuarded(text, 20)).stoppedAt).toBe(line);
});

const { statement } = fc.letrec((tie) => {
  const inner = tie('statement');
  const of = (...forms) => forms.map((form) => fc.tuple(inner, inner).map(([a, b]) => form(a, b)));
  const simple = fc.constantFrom(
    'log.push(n++)\n',
    'n += 2;',
    'n += list.length -= list.length > 0;',
    'size--;',
    ';',
    'log.push(half(n));',
    'throw n, n + 1;',
    'log.push(this === undefined);',
  );
  return {
    statement: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      simple,
      ...of(
        (a, b) => `{${a}${b}}`,
        (a, b) => `if (n % 2) {${a}} else ${b}`,
        (a) => `for (let i = 0; i < 3; i++) ${a}`,
        (a) => `for (const x of [1, 2]) ${a}`,
        (a) => `for (let i = size; i > 0; i -= 2) ${a}`,
        (a) => `for (let i = 0; i < list.length; i++) ${a}`,
        (a) => `for (let i = 0; i < missing; i++) ${a}`,
        (a) => `for (const x of list) ${a}`,
        (a) => `for (const x of size) ${a}`,
        (a) => `for (var k in {a: 1}) ${a}`,
        (a) => `{let w = 2; while (w--) ${a}}`,
        (a) => `do ${a} while (false)\n`,
        (a) => `(() => { a: b: for (let i = 0; i < 3; i++) { if (i) continue a; ${a} } })();`,
        (a, b) => `try {${a}} catch (e) { log.push(e); ${b} }`,
        (a) => `(function () {'use strict'\n${a}})();`,
        (a) => `log.push((() => ({ v: (() => {${a}})() }))());`,
        (a) => `for (const y of function* () { for (let i = 0; i < 2; i++) yield i }()) ${a}`,
        (a) => `switch (n % 2) { case 0: ${a} default: log.push('d') }`,
      ),
    ),
  };
});

test('instrumenting does not change what a program does', () =>
  fc.assert(
    fc.asyncProperty(fc.array(statement, { maxLength: 3 }), async (statements) => {
      const text = `let n = 0, size = 3, list = [1, 2, 3]; function half(x) { return x / 2 }${statements.join('')}\nlog.push(n)`;
      const log = [];
      try {
        new Function('log', text)(log);
      } catch (error) {
        log.push(`threw ${error}`);
      }
      expect(await runGuarded(text, Infinity)).toEqual({ log });
    }),
    { seed: 1, numRuns: 300 },
  ));
