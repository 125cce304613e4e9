import { expect, test } from 'vitest';
import { parseAnswers } from './answers';
import { parseLesson } from './parse';
import { renderBlocks } from './render';

const LESSON = `---
title: Ball
---

## A ball <a id="ball"></a>

~~~js start
let x = 1;
draw(x);
~~~

## Turn round

~~~diff
 let x = 1;
+let vx = 2;
~~~

- [ ] It turns.
  - \`gone\`: It left in frame {frame}.
  ~~~js check
  expect(false, 'gone');
  ~~~

<details><summary>Hint</summary>

Think.

</details>

<details><summary>Solution</summary>

~~~diff
-draw(x);
+draw(x + vx);
~~~

</details>

## Recap
`;

const texts = (lesson) => lesson.steps.map(({ starter }) => starter[0].text);

test('each step starts from the solution of the one before', () => {
  const lesson = parseLesson('ball', LESSON);
  expect(lesson.steps.map(({ id }) => id)).toEqual(['ball', 'turn-round', 'recap']);
  expect(texts(lesson)).toEqual([
    'let x = 1;\ndraw(x);\n',
    'let x = 1;\nlet vx = 2;\ndraw(x);\n',
    'let x = 1;\nlet vx = 2;\ndraw(x + vx);\n',
  ]);
  expect(lesson.steps[1]).toMatchObject({
    hints: [[{ type: 'paragraph' }]],
    goals: [{ messages: { gone: [{}] } }],
  });
});

test('a lesson saved by a Windows editor is the same lesson', () => {
  const windows = `\uFEFF${LESSON.replaceAll('\n', '\r\n')}`;
  expect(parseLesson('ball', windows)).toEqual(parseLesson('ball', LESSON));
});

test('a lesson can start from the files that an earlier one ended with', () => {
  const later = parseLesson('b', '---\ntitle: B\nfrom: ball\n---\n## One', [
    parseLesson('ball', LESSON),
  ]);
  expect(texts(later)).toEqual(['let x = 1;\nlet vx = 2;\ndraw(x + vx);\n']);
});

test.each([
  ['title: Ball', 'titel: Ball', 1, /needs "title/],
  ['title: Ball', 'title: Ball\nfrom: nowhere', 2, /no earlier lesson/],
  ['title: Ball', 'title: Ball\nminutes: ten', 3, /"minutes".*a number above 0/],
  ['title: Ball', 'title: Ball\n"minuets" : 5', 3, /key "minuets" is none of these: .*minutes/],
  [
    'title: Ball',
    'title: Ball\npicture: { stop: ball }',
    3,
    /"stop" is none of these: step, frame/,
  ],
  ['title: Ball', 'title: Ball\nrestart: yes', 3, /"restart".*list of step ids.*or true/],
  ['title: Ball', 'title: Ball\npicture:\n\tframe: 9', 4, /not tabs/],
  ['title: Ball', 'title:', 2, /"title".*some text/],
  ['title: Ball', 'title:Ball', 2, /a space after the colon/],
  ['title: Ball', 'title: Ball\naim: To: fly', 3, /not valid YAML/],
  ['js start', 'js strat', 7, /not "strat"/],
  ['## Recap', '## Ball', 40, /"ball" is taken/],
  ['-draw(x);', '-draw(y);', 34, /no line "draw\(y\);"/],
  ['-draw(x);', 'draw(x);', 34, /space, \+ or -/],
  ['draw(x);\n~~~', 'draw(x);\ndraw(x);\n~~~', 35, /matches 2 places/],
  ["'gone');", "'lost');", 21, /`lost`/],
  ["'gone');", "'gone';", 22, /JavaScript/],
  ['Think.\n\n</details>', 'Think.', 29, /Close each <details>/],
])('changing %j to %j is a mistake on line %d', (from, to, line, message) => {
  expect(() => parseLesson('ball', LESSON.replace(from, to))).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test('an answer changes the step’s solution', () => {
  const answers = '## turn-round\n### wrong `gone`: slow\n~~~diff\n-draw(x + vx);\n+draw(0);\n~~~';
  expect(parseAnswers(answers, parseLesson('ball', LESSON)).answers).toMatchObject([
    { messageId: 'gone', files: [{ text: 'let x = 1;\nlet vx = 2;\ndraw(0);\n' }] },
  ]);
});

test('code in a lesson stays text, and is kept from browser translation', () => {
  const [step] = parseLesson(
    'a',
    '---\ntitle: A\n---\n## A\n`<b>`\n~~~js start\n"</pre>"\n~~~',
  ).steps;
  const html = renderBlocks(step.prose, {});
  expect(html).toContain('<code translate="no">&#x3C;b></code>');
  expect(html).toContain('&#60;/pre&#62;');
});
