import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse as parseByAcorn } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { transform } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from './chain-parser';
import { compileFile } from './compile-file';
import { cutElseChains } from './else-chains';
import { walk } from './walk';

const OPTIONS = { ecmaVersion: 'latest', locations: true } as const;
const REAL_CODE = readFileSync(createRequire(import.meta.url).resolve('acorn-walk'), 'utf8');

function outcome(parser, code) {
  try {
    return JSON.stringify(parser(code, OPTIONS));
  } catch (error) {
    return error.message;
  }
}

const { statement } = fc.letrec((tie) => {
  const from = (kinds, ...forms) =>
    forms.map((form) => fc.tuple(...kinds.map(tie)).map((parts) => form(...parts)));
  return {
    value: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      fc.constantFrom('a', '1', '-b', '{ c = 1 }', '() => {}'),
      ...from(
        ['value', 'value', 'value'],
        (a, b, c) => `${a} ? ${b} : ${c}`,
        (a, b, c) => `a ? ${a} : b ? ${b} : ${c}`,
        (a, b, c) => `${a} + ${b} * ${c}`,
        (a, b, c) => `${a} && ${b} || ${c}`,
        (a, b) => `(${a}) ?? ${b}`,
        (a, b) => `${a} in ${b}`,
        (a) => `x = ${a}`,
        (a) => `x => ${a}`,
        (a, b) => `f(${a}, ${b})`,
      ),
    ),
    statement: fc.oneof(
      { maxDepth: 3, depthSize: 'xlarge' },
      ...from(
        ['value'],
        (a) => `y = ${a};`,
        (a) => `for (y = ${a};;);`,
      ),
      ...from(
        ['statement', 'statement'],
        (a) => `if (a) ${a}`,
        (a, b) => `if (a) ${a}\nelse ${b}`,
        (a, b) => `if (a) {${a}} else if (b) ${b}`,
      ),
    ),
  };
});

test("chains are read to acorn's own tree, or refused in its own words", () =>
  fc.assert(
    fc.property(statement, (code) => {
      expect(outcome(parse, code)).toBe(outcome(parseByAcorn, code));
    }),
    { seed: 1, numRuns: 1000, examples: [[REAL_CODE]] },
  ));

test('a tree is walked as acorn-walk walks it', () => {
  const tree = parse(REAL_CODE, OPTIONS);
  const [ours, theirs, types] = [[], [], []];
  walk(tree, (node, ancestors, type) => ours.push([node.start, ancestors.length, type]));
  full(tree, (_, __, type) => types.push(type));
  fullAncestor(tree, (node, _, all) => theirs.push([node.start, all.length, types[theirs.length]]));
  expect(ours).toEqual(theirs);
});

test.each([
  ['else if', `if (a) f();${' else if (a) f();'.repeat(20_000)}`],
  ['?:', `b = ${'a ? f() : '.repeat(20_000)}0;`],
  ['+', `b = a${' + f()'.repeat(20_000)};`],
  ['calls', `a${'.f()'.repeat(20_000)};`],
  ['indexes', `b = a${'[0]'.repeat(20_000)};`],
])('a chain of 20,000 %s compiles', async (_, text) => {
  expect(await compileFile({ name: 'main.js', text })).toHaveProperty('script');
});

test('brackets nested past any stack are not called a syntax error', async () => {
  const text = `${'('.repeat(50_000)}1${')'.repeat(50_000)}`;
  expect(await compileFile({ name: 'main.js', text }, transform)).toEqual({
    problem: { kind: 'tooDeep', file: 'main.js' },
  });
});

test.each(['', 'if (n >= 0) ', 'for (const once of [1]) '])(
  'a chain that is cut for esbuild, after %j, still takes one branch and keeps its strings',
  async (before) => {
    const links = Array.from({ length: 700 }, (_, i) => `if (n <= ${i}) log.push(${i} as number);`);
    const words = 'else if ('.repeat(300);
    const text = `${before}${links.join('\nelse ')}\nlog.push('${words}');`;
    expect(cutElseChains(text)).not.toBe(text);
    const { script } = await compileFile({ name: 'main.ts', text }, transform);
    for (const n of [0, 199, 200, 201, 699]) {
      const log = [];
      new Function('n', 'log', '__fuel', script.code)(n, log, 1e9);
      expect(log).toEqual([n, words]);
    }
  },
);
