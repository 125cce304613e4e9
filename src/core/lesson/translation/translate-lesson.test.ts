import { expect, test } from 'vitest';
import { parseLesson } from '../parse';
import { renderBlocks } from '../render';
import { outlineForTranslation } from './outline';
import { translateComments, translateLabels } from './phrases';
import { translateLesson } from './translate-lesson';
import { hashOfStep } from './words';

const ENGLISH = `---
title: Ball
---
## Move <a id="move"></a>

It moves.

~~~js start
let x = 1; // Your turn.
~~~

- [ ] It turns.
  - \`gone\`: It left in frame {frame}.
  ~~~js check
  fail('gone');
  ~~~

<details><summary>Solution</summary>

~~~diff
-let x = 1; // Your turn.
+let x = 2;
~~~

</details>

## Recap

Done.
`;

const english = parseLesson('ball', ENGLISH);
const JAPANESE =
  `---\ntitle: ボール\ncomments:\n  Your turn.: やってみよう\n---\n${outlineForTranslation(ENGLISH, english.steps.map(hashOfStep))}`.replace(
    'It moves.',
    'これは**「速度」**です。',
  );
const translate = (text, from = english) => translateLesson(from, text, {});

test('a translation gets the English code, with its comments translated', () => {
  const { lesson, outdated } = translate(JAPANESE);
  const [step] = lesson.steps;
  expect(JAPANESE).not.toContain('let x');
  expect(outdated).toEqual([]);
  expect(step.starter[0].text).toBe('let x = 1; // やってみよう\n');
  expect(step.goals[0].check).toBe(english.steps[0].goals[0].check);
  expect(renderBlocks(step.solution.prose, {})).toContain('やってみよう');
});

test('a phrase may be any word', () => {
  const { labels } = translate(JAPANESE.replace('comments:', 'labels:\n  constructor: 生成\n$&'));
  expect(Object.entries(labels)).toEqual([['constructor', '生成']]);
});

test('bold next to Japanese punctuation is bold', () => {
  const [step] = translate(JAPANESE).lesson.steps;
  expect(renderBlocks(step.prose, {})).toContain('これは<strong>「速度」</strong>です');
});

test('a step that is left out stays in English, and is marked', () => {
  const { steps } = translate(JAPANESE.slice(0, JAPANESE.indexOf('## Recap'))).lesson;
  expect(steps.map((step) => step.untranslated)).toEqual([undefined, true]);
});

test('a step whose English has changed is named, but not for rewrapping or a new check', () => {
  const after = (from, to) =>
    translate(JAPANESE, parseLesson('ball', ENGLISH.replace(from, to))).outdated;
  expect(after('Done.', 'All done.')).toMatchObject([{ id: 'recap' }]);
  expect(after('It moves.', 'It\nmoves.')).toEqual([]);
  expect(after("fail('gone');", "await play(); fail('gone');")).toEqual([]);
});

test.each([
  ['<!-- code -->', '', /needs 1 lines/],
  ['<!-- code -->', '~~~js\nx\n~~~', /has no code/],
  ['`gone`', '`went`', /Add the message `gone`/],
  ['{frame}', '{フレーム}', /blanks: \{frame\}/],
  ['- [ ] It turns.', 'It turns.', /has 1 goals/],
  ['Your turn.:', 'My turn.:', /"Your turn." under "comments"/],
  ['Your turn.: やってみよう', 'Your turn.:', /Give "Your turn." one line of text/],
  ['Your turn.:', '- Your turn.:', /"comments".*"English: translation"/],
  ['id="move"', 'id="ugoku"', /anchor/],
])('changing %j to %j is a mistake', (from, to, message) => {
  expect(() => translate(JAPANESE.replace(from, to))).toThrow(message);
});

test('strings are not comments, and labels stay text', () => {
  const phrases = { there: 'そこ', wall: '<壁>' };
  expect(translateComments("go('http://there'); // there", phrases)).toBe(
    "go('http://there'); // そこ",
  );
  expect(translateLabels('<text x="1">wall</text>', phrases)).toBe('<text x="1">&lt;壁></text>');
});
