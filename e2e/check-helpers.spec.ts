import { expect, test } from '@playwright/test';
import { parseLesson } from '../src/core/lesson/parse';
import { precompile } from '../src/node/course/precompile';
import { openHarness } from '../src/node/verify/harness';
import { verifyLesson } from '../src/node/verify/verify-lesson';

const CTX = `const ctx = canvas.getContext('2d');
function dot(x, y, r, colour = 'gold') { ctx.fillStyle = colour; ctx.beginPath(); ctx.arc(x, y, r, 0, 7); ctx.fill(); }
`;
const moving = (body, wipe = 'ctx.clearRect(0, 0, 400, 400);') =>
  `${CTX}let x = 20; setInterval(() => { ${wipe} ${body} }, 20);`;
const compile = (text) => precompile([{ name: 'main.js', text }]);

async function judgeIn(page) {
  const harness = await openHarness(page);
  return async (text, check, solution = '') => {
    const subject = { ...(await compile(text)), solution: (await compile(solution)).program };
    return (await harness.check([check], subject))[0];
  };
}

test('a match allows other styles and decoration, and says where the two part', async ({
  page,
}) => {
  const judge = await judgeIn(page);
  const match = (text, options = '') =>
    judge(
      text,
      `await expectMatch({ frames: 40, ${options} });`,
      moving('x += 4; dot(x, 99, 10);'),
    );
  const decorated = moving("dot(x, 99, 14, 'red'); dot(x + 3, 97, 2); dot(300, 9, 5); x += 4;");
  expect(await match(decorated)).toEqual({ passed: true });
  expect(await match(moving('x += x < 100 ? 4 : -4; dot(x, 99, 10);'))).toEqual({
    passed: false,
    reason: 'apart',
    details: { frame: '21', own: '(96, 99)', wanted: '(104, 99)' },
  });
  expect(await match(CTX)).toMatchObject({ reason: 'missing', details: { frame: '1' } });
  expect(await match(moving('x += 4; dot(x, 99, 10); dot(x, 9, 10);'))).toMatchObject({
    reason: 'extra',
  });
  expect(await match(moving('x += 4; dot(x, 99, 10);', ''))).toMatchObject({ reason: 'smear' });
  expect(await match(moving('x += 4; dot(x, 99, 14);'), "compare: ['size']")).toMatchObject({
    reason: 'size',
  });
  expect(
    await match(moving("x += 4; dot(x, 99, 10, 'red');"), "compare: ['colour']"),
  ).toMatchObject({ reason: 'colour' });
});

test('a check can give a constant another value, however it is declared', async ({ page }) => {
  const judge = await judgeIn(page);
  const check =
    "const { logs } = await play({ given: { r: 35 } }); expect(logs.at(-1) === '70', 'no', { logs });";
  for (const declared of [
    'const r = 20;',
    'export const r: number = 10 + 10;',
    'let a = f(1, 2), r = 20; function f() {}',
    '// const r = 5;\nfunction f() {\n  const r = 1;\n}\nconst r =\n  20;',
  ]) {
    expect(await judge(`${declared}\nconsole.log(r * 2);`, check), declared).toEqual({
      passed: true,
    });
  }
  expect(await judge('console.log(70);', check)).toMatchObject({ reason: 'missingName' });
});

test('an error that only the check’s own data causes shows that data', async ({ page }) => {
  const judge = await judgeIn(page);
  const program = 'let list = [{ x: 1 }, { x: 2 }]; const second = () => list[1].x;';
  const check =
    'const run = await play(); await run.set({ list: [{ x: 5 }] }); await run.evaluate(({ second }) => second());';
  expect(await judge(program, check)).toMatchObject({
    reason: 'errorInTest',
    details: { tried: 'list = [{ x: 5 }]' },
  });
  expect(await judge('null.x;', check)).toMatchObject({ reason: 'error' });
});

test('decoration is told from the answer, and what cannot be seen from what can', async ({
  page,
}) => {
  const judge = await judgeIn(page);
  const see = async (text, expression) => {
    const check = `const run = await play({ frames: 5 }); const { shapes } = run.last; fail('', { seen: ${expression} });`;
    return (await judge(text, check)).details.seen;
  };
  const face = moving(
    "x += 2; dot(200, 200, 150, 'navy'); dot(x + 150, 200, 30, '#fff3'); dot(x + 150, 200, 20); dot(x + 155, 195, 3);",
  );
  expect(await see(face, 'run.movers().map(([first]) => Math.round(first.radius))')).toBe('20');
  const moons = `${CTX}for (const x of [50, 150, 250]) { dot(x, 50, 20); dot(x + 5, 50, 4); dot(x - 5, 45, 4); } dot(9, 300, 2);`;
  expect(await see(moons, 'alike(outermost(shapes)).map(({ length }) => length)')).toBe('3,1');
  const night = `${CTX}ctx.fillStyle = 'midnightblue'; ctx.fillRect(0, 0, 400, 400);
    dot(20, 20, 9, 'navy'); dot(60, 20, 9); dot(99, 20, 5); dot(99, 20, 9, 'darkred'); dot(150, 20, 9, '#ffffff08');
    ctx.fillStyle = 'navy'; ctx.fillText('🦉', 200, 99); ctx.fillText('owl', 250, 99);`;
  expect(await see(night, 'shapes.map((shape) => standsOut(shape, run.last))')).toBe(
    'false,true,false,true,false,true,false',
  );
  expect(
    await see(
      '',
      "[['one', /TWO/], ['two', 'one']].map((wanted) => inOrder(['One!', 'hum', 'TWO'], wanted))",
    ),
  ).toBe('true,false');
});

test('a guess is judged by the run, however it was typed', async ({ page }) => {
  const judge = await judgeIn(page);
  const guess = (text, question, answer) =>
    judge(text, `await expectGuess(...${JSON.stringify([question, answer])});`);
  const printed = (answer) =>
    guess("console.log('x is', -12); console.log(3);", { what: 'output', frame: 1 }, answer);
  for (const right of ['x is -12\n3', ' x  is −１２\r\n\n３ ', 'x is ー12 3'])
    expect(await printed(right)).toEqual({ passed: true });
  for (const wrong of ['x is -123', 'x is 12\n3', '']) {
    expect(await printed(wrong)).toMatchObject({
      reason: 'wrongOutput',
      details: { answer: 'x is -12 ⏎ 3' },
    });
  }
  const placed = (answer) =>
    guess(moving('x += 4; dot(x, 99, 10);'), { what: 'place', frame: 30, within: 20 }, answer);
  expect(await placed('150,110')).toEqual({ passed: true });
  expect(await placed('170,99')).toMatchObject({
    reason: 'wrongPlace',
    details: { x: '140', y: '99', gap: '30' },
  });
});

test('verifying finds a check that refuses decoration, and one that lets slips through', async ({
  page,
}) => {
  const text = `---\ntitle: Moon\n---\n## Moon\n\n~~~js start\n${CTX}const radius = 20;\n~~~

- [ ] There is one moon.
  - \`count\`: Not one.

  ~~~js check
  expect((await play()).last.shapes.length === 1, 'count');
  ~~~

<details><summary>Solution</summary>

~~~diff
+dot(50, 50, radius);
~~~

</details>`;
  const lesson = { ...parseLesson('moon', text), path: 'moon/README.md', answers: [] };
  const harness = await openHarness(page);
  const found = async (exemptions) =>
    (await verifyLesson({ ...lesson, exemptions }, harness)).variations;
  expect(await found([])).toEqual([
    expect.stringContaining('harmless change "circles"'),
    expect.stringContaining('harmless change "text"'),
    expect.stringContaining('becomes "dot(50, 50, 20);"'),
  ]);
  const listed = [{ kind: 'circles' }, { kind: 'text' }, { kind: 'constant', pattern: 'dot(*' }];
  expect(await found(listed.map((each) => ({ ...each, stepId: 'moon' })))).toEqual([]);
});
