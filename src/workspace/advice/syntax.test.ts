import { transform } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Compiler } from '../../compiler/worker/compile';
import { explain } from './explain';

type Row = [code: string, id: string, line: number, fixed?: string];

const ROWS: Row[] = [
  ['function f() {\n  if (a) {\n    b();\n  c();\n}\nf();', 'unclosedBracket', 2],
  ['let a;\nfunction f() {\n  a = "}";\n\nf();\n', 'unclosedBracket', 2],
  ['f(1, 2;\ng();', 'unclosedBracket', 1, 'f(1, 2);\ng();'],
  ['f(g(1, 2);\nh();', 'unclosedBracket', 1],
  ['go(() => {\n  a();\n};\nb();', 'unclosedBracket', 1, 'go(() => {\n  a();\n});\nb();'],
  ['if (x < 0 {\n}', 'unclosedBracket', 1, 'if (x < 0) {\n}'],
  ['if (f(x) {\n}', 'unclosedBracket', 1, 'if (f(x)) {\n}'],
  ['if (Math.abs(x < 3) {\n}', 'unclosedBracket', 1],
  ["alert('Hi'", 'unclosedBracket', 1, "alert('Hi')"],
  ["alert('Hi' // greet\nb()", 'unclosedBracket', 1, "alert('Hi') // greet\nb()"],
  ['for (let i = 0; i < 5; i++ {}', 'unclosedBracket', 1, 'for (let i = 0; i < 5; i++) {}'],
  ['let a = [1, 2;', 'unclosedBracket', 1, 'let a = [1, 2];'],
  ['x = Math.floor(a * 3;', 'unclosedBracket', 1],
  ['f(col x 40, row x 40);', 'letterForTimes', 1, 'f(col * 40, row * 40);'],
  ['let x = (a + 1) X 2, y = 3x4;', 'letterForTimes', 1, 'let x = (a + 1) * 2, y = 3*4;'],
  ['y = row x40;', 'letterForTimes', 1, 'y = row *40;'],
  ['if x < 0) {\n}', 'extraBracket', 1, 'if (x < 0) {\n}'],
  ['if (a <> b) c();', 'wordForSign', 1, 'if (a !== b) c();'],
  ['c = a mod 2;', 'wordForSign', 1, 'c = a % 2;'],
  ['function f() {\n  a();\n  }\n  b();\n}', 'extraBracket', 3],
  ['f(1));', 'extraBracket', 1, 'f(1);'],
  ['let a = [1, 2);', 'wrongBracket', 1, 'let a = [1, 2];'],
  ["c = 'gold;\nd();", 'unclosedString', 1, "c = 'gold';\nd();"],
  [`c = 'gold";`, 'unclosedString', 1, "c = 'gold';"],
  ["f('Hello there, 1, 2);", 'unclosedString', 1],
  ["f('it's me');", 'apostrophe', 1],
  ['a = `one\ntwo;\n', 'unclosedTemplate', 1],
  ['a();\n/* note\nb();', 'unclosedComment', 2],
  ['let x = 1;\nlet x = 2;', 'declaredTwice', 2],
  ['a();\nbreak;', 'breakOutside', 2],
  ['a();\nreturn;', 'returnOutside', 2],
  ['x + 1 = x;', 'cannotAssign', 1],
  ['if (a > 1 && b = 2) c();', 'assignInTest', 1, 'if (a > 1 && b === 2) c();'],
  ['Let x = 1;', 'misspeltKeyword', 1, 'let x = 1;'],
  ['fucntion f() {}', 'misspeltKeyword', 1, 'function f() {}'],
  ['If (a) { b(); }', 'misspeltKeyword', 1, 'if (a) { b(); }'],
  ['b = {\n  x: 1\n  y: 2,\n};', 'missingComma', 2, 'b = {\n  x: 1,\n  y: 2,\n};'],
  ['f(10 20);', 'missingComma', 1, 'f(10, 20);'],
  ["f('x is ' x);", 'missingComma', 1],
  ['let x = ;', 'missingValue', 1],
  ['x = 1 +\n', 'missingValue', 1],
  ['if (a) { b(); }; else { c(); }', 'strayElse', 1],
  ['if (x =< 3) a();', 'backwardsSign', 1, 'if (x <= 3) a();'],
  ['if (b.x => 3) a();', 'backwardsSign', 1, 'if (b.x >= 3) a();'],
  ['let new = 1;', 'reservedWord', 1],
  ['let 2nd = 1;', 'nameStartsWithDigit', 1],
  ['let ball size = 1;', 'brokenName', 1],
  ['const x;', 'constWithoutValue', 1],
  ['int x = 1;', 'otherLanguage', 1, 'let x = 1;'],
  ['if (a or b) c();', 'wordForSign', 1, 'if (a || b) c();'],
  ['if x > 3 {\n}', 'testNeedsBrackets', 1, 'if (x > 3) {\n}'],
  ['if (a) {\n} else (b) {\n}', 'elseWithTest', 2, 'if (a) {\n} else if (b) {\n}'],
  ['for (let i = 0, i < 5, i++) {\n}', 'forNeedsSemicolons', 1],
  ['y = 2x;', 'numberTouchesName', 1],
  ['# note\na();', 'hashComment', 1, '// note\na();'],
  ['b = { x = 1 };', 'equalsInObject', 1, 'b = { x: 1 };'],
  ['b = { x: 1; y: 2 };', 'semicolonInObject', 1, 'b = { x: 1, y: 2 };'],
  ['a = 1 ? 2;', 'unexpected', 1],
  ['let n = １；', 'lookAlikes', 1, 'let n = 1;'],
  ['c = “gold”; let vy = –2;', 'lookAlikes', 1, 'c = "gold"; let vy = -2;'],
  ['f(“it’s １、ok”）; // “１”', 'lookAlikes', 1, 'f("it’s １、ok"); // “１”'],
  ['f("にほん”);\n／／ メモ、１', 'lookAlikes', 1, 'f("にほん");\n// メモ、１'],
  ['let ボール１ = 2 × ー3;\u200b', 'lookAlikes', 1, 'let ボール１ = 2 * -3;'],
  ['for (;; i—) {}', 'lookAlikes', 1, 'for (;; i--) {}'],
];

async function adviceFor(text: string, withEsbuild: boolean) {
  const files = [{ name: 'main.js', text }];
  const compiled = await new Compiler().compile(files, withEsbuild ? transform : undefined);
  return explain(files, 'problems' in compiled ? compiled.problems : []);
}

describe.each([
  ['acorn', false],
  ['esbuild', true],
])('from the messages of %s', (_, withEsbuild) => {
  test.each(ROWS)('%j is explained as %s', async (code, id, line, fixed) => {
    const advice = await adviceFor(code, withEsbuild);
    expect(advice.map((each) => [each.id, each.place?.line, each.fixed?.text])).toEqual([
      [id, line, fixed],
    ]);
    expect(advice[0].original).toBeTruthy();
  });
});

test('each look-alike character is named, with what it should be', async () => {
  const [{ text, spans }] = await adviceFor('let n\u3000= １；', false);
  expect(text).toMatch(/full-width space.*`１`.*`1`.*`；`.*`;`/);
  expect(spans.map(({ from }) => from)).toEqual([5, 8, 9]);
});

test('a program with any stretch replaced gets advice inside its text, and no Fix that fails', async () => {
  const program = `const b = { x: 1, c: 'red' };\nfunction step() {\n  if (b.x > 3) {\n    say(\`at \${b.x}\`, [1, 2]);\n  }\n}\n`;
  const damage = fc.tuple(
    fc.nat(program.length),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'(){}[]\'"`/*=;, x\n'), maxLength: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, length, insert]) => {
      const text = program.slice(0, at) + insert + program.slice(at + length);
      const advice = await adviceFor(text, false);
      const compiled = await new Compiler().compile([{ name: 'main.js', text }]);
      if ('problems' in compiled) expect(advice).not.toEqual([]);
      for (const { spans, fixed } of advice) {
        for (const { from, to } of spans)
          expect(0 <= from && from <= to && to <= text.length).toBe(true);
        if (fixed)
          expect(await new Compiler().compile([fixed], transform)).toHaveProperty('program');
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
