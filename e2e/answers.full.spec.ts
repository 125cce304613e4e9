import { expect, test } from '@playwright/test';
import { loadCourse } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';
import { openGround } from '../src/node/verify/ground';
import { proveLesson } from '../src/node/verify/prove';
import { typeFindings } from '../src/node/verify/types';

for (const lesson of loadCourse(BUILT_IN_LESSONS).lessons) {
  test(`${lesson.id}: types check, solutions pass, and starters and wrong answers fail`, async ({
    page,
  }) => {
    expect(typeFindings(lesson)).toEqual([]);
    expect(await proveLesson(lesson, await openGround(page))).toEqual([]);
  });
}
