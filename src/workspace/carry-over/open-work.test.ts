import { expect, test, vi } from 'vitest';
import { CourseLearner, stepOf } from '../../../test-support/course-learner';

const SKY = ["'midnightblue'", "'darkgreen'"];

test('with no earlier work, nothing is fetched, loaded or tried', async () => {
  const learner = new CourseLearner();
  await learner.edit('canvas/words', ['ctx', '// Another program.\nctx']);
  const load = vi.spyOn(learner.services, 'load');
  const { work, notice } = await learner.open('many-balls/arrays');
  expect([work.files, notice]).toEqual([stepOf('many-balls/arrays').starter, undefined]);
  expect([learner.fetched, learner.trialsRun, load.mock.calls]).toEqual([[], 0, []]);
});

test('a lesson is not fetched when a later one has its changes', async () => {
  const learner = new CourseLearner();
  await learner.edit('moving-ball/recap', SKY);
  await learner.edit('bouncing-ball/recap', ['let x = 30', 'let x = 50']);
  expect((await learner.open('many-balls/objects')).work.files[0].text).toContain('darkgreen');
  expect(learner.fetched).toEqual(['bouncing-ball']);
});

test.each([
  ['load', (services) => vi.spyOn(services, 'load')],
  ['fetchLesson', (services) => vi.spyOn(services, 'fetchLesson')],
  ['plays', ({ trials }) => vi.spyOn(trials, 'plays')],
  ['passes', ({ trials }) => vi.spyOn(trials, 'passes')],
])('a failure of %s is let through, and the next try carries the change', async (_, spy) => {
  const learner = new CourseLearner();
  await learner.edit('bouncing-ball/recap', SKY);
  spy(learner.services).mockRejectedValueOnce(new Error('Unreachable'));
  await expect(learner.open('many-balls/objects')).rejects.toThrow('Unreachable');
  expect(await learner.services.store.get('many-balls/objects')).toBeUndefined();
  expect((await learner.open('many-balls/objects')).work.files[0].text).toContain('darkgreen');
});

test('an abort throws, and no trial follows it', async () => {
  const learner = new CourseLearner();
  await learner.edit('bouncing-ball/recap', SKY);
  const controller = new AbortController();
  learner.services.trials.plays = async () => {
    controller.abort();
    return true;
  };
  await expect(learner.open('many-balls/objects', controller.signal)).rejects.toThrow(/abort/);
  expect(learner.trialsRun).toBe(0);
});

test('a lesson that the site no longer has is no failure', async () => {
  const learner = new CourseLearner();
  await learner.edit('bouncing-ball/recap', SKY);
  learner.services.fetchLesson = async () => undefined;
  const { work } = await learner.open('many-balls/objects');
  expect(work.files).toEqual(stepOf('many-balls/objects').starter);
});
