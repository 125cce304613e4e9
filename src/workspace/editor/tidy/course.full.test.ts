import { expect, test } from 'vitest';
import { CourseLearner, courseIn } from '../../../../test-support/course-learner';
import { tasksOf } from '../../../core/task';
import { format } from './worker/format';

const known = new Map();

function tidied(files) {
  return Promise.all(
    files.map(async ({ name, text }) => {
      if (!known.has(text)) known.set(text, (await format('script', text, 0)).text ?? text);
      return { name, text: known.get(text) };
    }),
  );
}

const steps = courseIn('en').flatMap(tasksOf);

test('Tidy changes fewer than one line in a hundred of the course’s own code', async () => {
  const texts = new Set(steps.flatMap(({ starter }) => starter.map(({ text }) => text)));
  const before = [...texts].map((text) => ({ name: '', text }));
  const after = await tidied(before);
  const isKept = before.flatMap(({ text }, at) => {
    const lines = new Set(after[at].text.split('\n'));
    return text.split('\n').map((line) => lines.has(line));
  });
  const changed = isKept.filter((kept) => !kept).length;
  expect(changed).toBeGreaterThan(0);
  expect(changed / isKept.length).toBeLessThan(0.01);
});

test.each([
  ['solved', (step) => step.solution?.files ?? step.starter],
  ['not begun', (step) => step.starter],
])('tidying a step that is %s changes only the layout of the next', async (state, filesOf) => {
  const wrong = [];
  let reflowed = 0;
  for (const next of steps.filter(({ previous }) => previous && !previous.project)) {
    const files = await tidied(filesOf(next.previous));
    if (JSON.stringify(files) === JSON.stringify(filesOf(next.previous))) continue;
    reflowed++;
    const passes = async ({ key }) => state === 'solved' && key === next.previous.key;
    const learner = new CourseLearner({ passes, plays: async () => true });
    await learner.save(next.previous, files);
    const { work, notice } = await learner.open(next);
    const isSame =
      JSON.stringify(await tidied(work.files)) === JSON.stringify(await tidied(next.starter));
    if (notice || !isSame)
      wrong.push([next.key, isSame, notice?.changes?.map(({ code, reason }) => reason + code)]);
  }
  expect(reflowed).toBeGreaterThan(10);
  expect(wrong).toEqual([]);
});
