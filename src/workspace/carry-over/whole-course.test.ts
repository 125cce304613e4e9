import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CourseLearner, courseIn } from '../../../test-support/course-learner';
import { simulatedTrials } from '../../../test-support/simulated-trials';
import { tasksOf } from '../../core/task';
import { TRIALS_FOR_SEARCH } from './try-changes';

const lessons = courseIn('en').map(tasksOf);

/** Next, a jump over steps, and Next from a lesson into one that takes its files. */
const routes = lessons.flatMap((steps, index) => {
  const before = lessons[index - 1]?.at(-1);
  const isHeir = steps[0].from?.some(([id]) => before?.key.startsWith(`${id}/`));
  const all = isHeir ? [before, ...steps] : steps;
  return all.flatMap((from, at) => all.slice(at + 1, at + 4).map((to) => ({ from, to })));
});

/** Each edit leaves a mark of its own in a line that matches its pattern. */
const EDITS = {
  number: [/(?<=^[^'"`/]*?[ (])\d+(?=[,;)])/, (mark) => `${mark}`],
  string: [/(?<=^(?!import|\} from)[^'"`/]*)'[^']*'/, (mark) => `'${mark}'`],
  line: [/(?<=;)$/, (mark) => `\n  console.log(${mark});`],
  block: [/(?<=;)$/, (mark) => `\n  if (Math.PI) {\n    console.log(${mark});\n  }`],
  misspelt: [/(?<=;)$/, (mark) => `\n  misspelt(${mark});`],
  comment: [/(?<=[;{}])$/, (mark) => `\n  // ${mark}`],
  remark: [/(?<=[;{])$/, (mark) => ` // ${mark}`],
};

const journeys = fc.record({
  route: fc.nat(routes.length - 1),
  isSolved: fc.boolean(),
  edits: fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(9999)), {
    minLength: 1,
    maxLength: 8,
  }),
});

function withEdits(files, edits) {
  const lines = files.map(({ text }) => text.split('\n'));
  const marks = [];
  for (const [index, [kind, choice]] of edits.entries()) {
    const [pattern, write] = EDITS[kind];
    const places = lines.flatMap((file) =>
      file.flatMap((line, at) => (pattern.test(line) && !/7000\d/.test(line) ? [[file, at]] : [])),
    );
    if (places.length === 0) continue;
    const [file, at] = places[choice % places.length];
    marks.push(String(70000 + index));
    file[at] = file[at].replace(pattern, write(marks.at(-1)));
  }
  return {
    marks,
    files: files.map(({ name }, index) => ({ name, text: lines[index].join('\n') })),
  };
}

async function travel({ route, isSolved, edits }, plays) {
  const { from, to } = routes[route];
  const passes = async (task) => task.key === from.key && isSolved;
  const learner = new CourseLearner({ plays, passes });
  const { files, marks } = withEdits((isSolved && from.solution?.files) || from.starter, edits);
  await learner.save(from, files);
  const { work, notice } = await learner.open(to);
  const carried = work.files.map(({ text }) => text).join('');
  const named = (notice?.changes ?? []).map(({ code, part }) => code.slice(part?.from, part?.to));
  const story = `${from.key} to ${to.key}: ${JSON.stringify(notice?.changes)}`;
  expect(`${carried} ${named.join(' ')}`.match(/7000\d/g)?.sort() ?? [], story).toEqual(marks);
  expect(
    named.filter((code) => !/7000\d/.test(code)),
    story,
  ).toEqual([]);
  expect(learner.trialsRun).toBeLessThanOrEqual(TRIALS_FOR_SEARCH + 8);
  return { to, files: work.files };
}

test('each edit is in the later step or is named as left behind, and nothing else is named', async () => {
  const plays = async (_, files) => !files.some(({ text }) => text.includes('misspelt'));
  const property = fc.asyncProperty(journeys, async (journey) => {
    const { to, files } = await travel(journey, plays);
    expect(await plays(to, files)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a step whose starter plays still does with the edits that came', async () => {
  const { plays } = simulatedTrials;
  // 70,000 of anything would take too long.
  const brief = journeys.filter(({ edits }) => edits.every(([kind]) => kind !== 'number'));
  const property = fc.asyncProperty(brief, async (journey) => {
    const { to, files } = await travel(journey, plays);
    expect(await plays(to, files)).toBe(await plays(to, to.starter));
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('every solution leads to exactly the next starter, with no trial and no notice', async () => {
  const nexts = routes.filter(({ from, to }) => (to.previous ?? from) === from);
  expect(nexts.length).toBeGreaterThan(100);
  for (const { from, to } of nexts) {
    const learner = new CourseLearner({ passes: async () => true });
    await learner.save(from, from.solution?.files ?? from.starter);
    const { work, notice } = await learner.open(to);
    expect([work.files, notice, learner.trialsRun], to.key).toEqual([to.starter, undefined, 0]);
  }
});
