import { expect, test } from '@playwright/test';
import { loadCourse } from '../src/course/load';
import { BUILT_IN_LESSONS } from '../src/course/paths';
import { openGround } from '../src/proving/ground';
import { proveLesson } from '../src/proving/prove';
import { typeFindings } from '../src/proving/types';

for (const lesson of loadCourse(BUILT_IN_LESSONS).lessons) {
  test(`${lesson.id}: types check, solutions pass, and starters and wrong answers fail`, async ({
    page,
  }) => {
    expect(typeFindings(lesson)).toEqual([]);
    expect(await proveLesson(lesson, await openGround(page))).toEqual([]);
  });
}
