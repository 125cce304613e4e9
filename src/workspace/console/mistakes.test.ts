import { expect, test } from 'vitest';
import { Compiler } from '../../compiler/worker/compile';
import { explainReply, explainUnreadable, questionFile } from './mistakes';
import { readQuestion } from './query';

const files = [
  {
    name: 'main.js',
    text: 'let x = 1, speed = 2;\nfor (let i = 0; i < 3; i++) {\n  const gap = i;\n}',
  },
];

async function wordsFor(question: string) {
  const compilation = await new Compiler().compile([questionFile(readQuestion(question).code)]);
  if ('problems' in compilation) return explainUnreadable(question, compilation.problems);
  try {
    new Function(`${files[0].text};${question}`)();
  } catch ({ message }) {
    return explainReply(question, { kind: 'threw', message }, files);
  }
}

test.each([
  ['ｘ', '`ｘ` is a full-width character, and should be `x`.'],
  ['x ＋ １', '`＋` is a full-width character, and should be `+`. `１` is'],
  ['what is x?', 'Ask with a name or a sum'],
  ['Math.max(x, 1', 'This `(` is never closed'],
  ['sped', 'Did you mean `speed`?'],
  ['X', 'Capital letters matter'],
  ['gap', '`gap` is made on line 3'],
  ['banana', 'Nothing in this program is called `banana`'],
  ['x(2)', '`x` is not a function'],
  ['x.y.z', 'a value that is not there'],
])('%s gets plain words', async (question, words) => {
  expect(await wordsFor(question)).toContain(words);
});
