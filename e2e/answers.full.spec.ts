import { expect, test } from '@playwright/test';
import { loadCourse } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';
import { openHarness } from '../src/node/verify/harness';
import { typeFindings } from '../src/node/verify/types';
import { verifyLesson } from '../src/node/verify/verify-lesson';

for (const lesson of loadCourse(BUILT_IN_LESSONS).lessons) {
  test(`${lesson.id}: types check, solutions pass, and starters and wrong answers fail`, async ({
    page,
  }) => {
    expect(typeFindings(lesson)).toEqual([]);
    expect(await verifyLesson(lesson, await openHarness(page))).toEqual([]);
  });
}
