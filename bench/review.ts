import type { Browser, Page } from 'playwright-core';
import { finalFiles } from '../src/core/lesson/types';
import {
  blankAssignment,
  fingerprint,
  stepChecksum,
  stepKey,
} from '../src/features/classroom/assignment';
import { makeHandIn } from '../src/features/classroom/hand-in';
import { pack } from '../src/features/links/format/pack';
import { reviewText } from '../src/i18n/review';
import { type CourseLesson, loadCourse } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';

export interface ReviewFigures {
  handIns: number;
  steps: number;
  /** From pressing Add until every step is checked. */
  seconds: number;
  /** What the browser's processes used meanwhile. A busy machine changes it far less. */
  cpuSeconds: number;
  /** The page's JavaScript heap at the end, after garbage collection. */
  heapMegabytes: number;
  /** The most frames that the page held at once. */
  mostFrames: number;
}

export interface ReviewBench {
  lessonId?: string;
  sizes?: number[];
}

const STEPS = 5;
/** One answer in this many is a wrong one. */
const WRONG_EVERY = 3;

/** Times the review of a small class and a large one, each in a fresh profile. */
export async function benchReview(
  browser: Browser,
  origin: string,
  { lessonId = 'bouncing-ball', sizes = [30, 300] }: ReviewBench = {},
): Promise<ReviewFigures[]> {
  const lesson = loadCourse(BUILT_IN_LESSONS).lessons.find(({ id }) => id === lessonId);
  if (!lesson) throw new Error(`There is no lesson "${lessonId}".`);
  const figures: ReviewFigures[] = [];
  for (const handIns of sizes) {
    const { tokens, steps, right } = await classOf(handIns, lesson);
    const context = await browser.newContext();
    try {
      const page = await context.newPage();
      await page.goto(`${origin.replace(/\/$/, '')}/review/`);
      figures.push({ handIns, steps, ...(await timeReview(browser, page, tokens)) });
      const passed = await page.locator('td .status.passed').count();
      if (passed !== right) throw new Error(`${right} steps were right, but ${passed} passed.`);
    } finally {
      await context.close();
    }
  }
  return figures;
}

/** No two pupils' code is the same, so that nothing is gained from a cache. */
async function classOf(
  size: number,
  lesson: CourseLesson,
): Promise<{ tokens: string[]; steps: number; right: number }> {
  const steps = lesson.steps.filter(({ goals }) => goals.length > 0).slice(0, STEPS);
  const assignment = {
    ...blankAssignment('en'),
    steps: steps.map(({ id }) => stepKey(lesson.id, id)),
    fingerprints: steps.map((step) => fingerprint(stepChecksum(step))).join(''),
  };
  const tokens: string[] = [];
  let right = 0;
  for (let pupil = 0; pupil < size; pupil++) {
    const work = steps.map((step, index) => {
      const wrongs = lesson.answers.filter(
        ({ stepId, messageId }) => stepId === step.id && messageId,
      );
      const wrong = (pupil + index) % WRONG_EVERY === 0 ? wrongs[pupil % wrongs.length] : undefined;
      if (!wrong) right++;
      const files = (wrong?.files ?? finalFiles(step)).map(({ name, text }) => ({
        name,
        text: `${text}\n// By pupil ${pupil}\n`,
      }));
      return { files, hints: 0, solution: false };
    });
    tokens.push(await pack('handIn', makeHandIn(assignment, `Pupil ${pupil}`, work, new Date())));
  }
  return { tokens, steps: steps.length, right };
}

async function cpuSecondsOf(browser: Browser): Promise<Map<number, number>> {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await devTools.detach();
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

async function timeReview(
  browser: Browser,
  page: Page,
  tokens: string[],
): Promise<Omit<ReviewFigures, 'handIns' | 'steps'>> {
  const text = reviewText('en');
  let mostFrames = 0;
  page.on('frameattached', () => {
    mostFrames = Math.max(mostFrames, page.frames().length - 1);
  });
  await page.getByLabel(text.paste).fill(tokens.join('\n'));
  const cpuBefore = await cpuSecondsOf(browser);
  const started = performance.now();
  await page.getByRole('button', { name: text.add, exact: true }).click();
  await page.locator('.summary').getByText(text.checked).waitFor({ timeout: 0 });
  const seconds = (performance.now() - started) / 1000;
  const cpuSeconds = [...(await cpuSecondsOf(browser))].reduce(
    (sum, [id, used]) => sum + used - (cpuBefore.get(id) ?? 0),
    0,
  );

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return { seconds, cpuSeconds, heapMegabytes: usedSize / 1e6, mostFrames };
}
