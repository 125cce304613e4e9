import { expect, test } from 'vitest';
import { countVariants, fillBlanks, numbersOf } from '../exercise';
import { parseAnswers } from './answers';
import { parseLesson } from './parse';
import { firstVariant, parsePractice } from './practice';
import { renderBlocks } from './render';
import { translateLesson } from './translation/translate-lesson';

const lesson = parseLesson(
  'ball',
  '---\ntitle: Ball\n---\n## One\n~~~js start file=sky.js\nsky();\n~~~',
);
const PRACTICE = `~~~js check
const shared = 1;
~~~

## Rain <a id="rain"></a>

~~~yaml exercise
kind: write
level: core
from: ball/sky.js
vary:
  drops: [6, 7]
  wind: [-1, 2, 3]
~~~

Draw {{drops}} drops.

~~~js start
let x = 0 - {{ wind }};
~~~

- [ ] There are {{drops}}.
  - \`few\`: You have {count} of {{drops}}.

  ~~~js check
  expect(shared === {{drops}}, 'few', { count: 1 });
  ~~~

<details><summary>Solution</summary>

~~~diff
+rain({{drops}});
~~~

</details>

## Sum <a id="sum"></a>

~~~yaml exercise
kind: predict
level: support
ask: { what: output }
~~~

What is printed?

~~~js start
console.log(1 + 1);
~~~

<details><summary>Solution</summary>

One and one.

</details>
`;
const read = (text = PRACTICE) => parsePractice(lesson, text, [lesson]);
const html = (nodes) => renderBlocks(nodes, { revealGuess: 'Show' });

test('each exercise has files of its own, and the checks that stand before them all', () => {
  const [rain, sum] = read().steps;
  expect(read().id).toBe('ball.practice');
  expect(rain.starter.map(({ name }) => name)).toEqual(['sky.js', 'main.js']);
  expect(rain.goals[0].check).toContain('const shared');
  expect(sum.starter.map(({ name }) => name)).toEqual(['main.js']);
  expect(sum).toMatchObject({ hints: [], exercise: { ask: { what: 'output', frame: 60 } } });
  expect(html(sum.solution.prose)).toBe('<p>One and one.</p>');
});

test('a number varies in the text, the code, the solution, the check and the answers alike', () => {
  const practice = read();
  const [rain] = practice.steps;
  const { answers } = parseAnswers(
    '## rain\n### right\n~~~diff\n-rain({{drops}});\n+pour({{drops}});\n~~~',
    practice,
  );
  const [step, words, [answer]] = fillBlanks([rain, html(rain.prose), answers], {
    drops: 7,
    wind: -1,
  });
  expect(words).toContain('Draw 7 drops.');
  expect(words).toContain('<span class="tok-number">-1</span>');
  expect(step.solution.files[1].text).toBe('let x = 0 - -1;\nrain(7);\n');
  expect(step.goals[0].check).toContain('shared === 7');
  expect(JSON.stringify(step.goals[0].messages)).toContain('{count} of 7');
  expect(answer.files[1].text).toContain('pour(7)');
  expect(JSON.stringify(firstVariant(rain).goals[0].label)).toContain('There are 6.');
});

test('stored variants keep their numbers, all differ, and then come round again', () => {
  const { exercise } = read().steps[0];
  const all = [0, 1, 2, 3, 4, 5, 6].map((variant) =>
    Object.values(numbersOf(exercise, variant)).join(' '),
  );
  expect(countVariants(exercise)).toBe(6);
  expect(all).toEqual(['6 -1', '7 2', '6 2', '7 3', '6 3', '7 -1', '6 -1']);
});

test.each([
  ['kind: write', 'kind: essay', 8, 'one of predict, mend'],
  ['level: core\n', '', 7, 'needs "level'],
  ['[6, 7]', '[6]', 11, 'two to eight numbers'],
  ['Draw {{drops}}', 'Draw {{drips}}', 16, '{{drips}} is not listed'],
  ['## Rain', '## {{drops}} drops', 5, 'out of this heading'],
  ['ball/sky.js', 'bell/sky.js', 7, 'no earlier lesson'],
  ['~~~yaml exercise\nkind: write', '~~~yaml\nkind: write', 5, '"yaml exercise" fence'],
  ['ask: { what: output }\n', '', 37, 'A Predict exercise has "ask"'],
  ['what: output', 'what: place', 42, 'keys are what, frame'],
])('%j written as %j is a mistake on its line', (right, wrong, line, advice) => {
  expect(() => read(PRACTICE.replace(right, wrong))).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(advice) }),
  );
});

test('a translation must keep the numbers that vary', () => {
  const translation = (words) =>
    `## 雨 <a id="rain"></a>\n\n${words}\n\n<!-- code -->\n\n- [ ] {{drops}}個\n  - \`few\`: {count}\n\n<details><summary>解答</summary>\n\n<!-- code -->\n\n</details>`;
  const { steps } = translateLesson(read(), translation('{{drops}}つぶ描く。'), {}).lesson;
  expect(html(firstVariant(steps[0]).prose)).toContain('6つぶ描く。');
  expect(() =>
    translateLesson(read(), translation('6つぶ描く。').replace('{{drops}}個', '6個'), {}),
  ).toThrow('{{drops}}');
});

test('an exemption gives a reason and names a kind', () => {
  const exempt = (heading, row) =>
    parseAnswers(`## rain\n### ${heading}\n~~~text\n${row}\n~~~`, read()).exemptions;
  expect(exempt('equivalent: any will do', 'any: rain(*')).toMatchObject([
    { kind: 'any', pattern: 'rain(*', line: 4 },
  ]);
  expect(() => exempt('equivalent:', 'any: rain(*')).toThrow('give a reason');
  expect(() => exempt('equivalent: all of it', 'any: *')).toThrow('line of the solution');
  expect(() => exempt('harmful: too wet', 'rain')).toThrow('circles, text');
});

test('a guess hides its answer behind a box to type in', () => {
  const { steps } = parseLesson(
    'a',
    '---\ntitle: A\n---\n## One\n> [!GUESS] Which *way*?\n>\n> Up.\n\n~~~js start\n~~~',
  );
  expect(html(steps[0].prose)).toMatch(
    /<label>Which <em>way<\/em>\? <input required.*<summary>Show<\/summary><p>Up\.<\/p>/,
  );
});
