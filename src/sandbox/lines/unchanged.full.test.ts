import { test } from 'vitest';
import { expectUnchanged } from '../../../test-support/lines-unchanged';
import { finalFiles } from '../../core/lesson/types';
import { loadCourse } from '../../node/course/load';
import { LESSONS } from '../../node/paths';

test.each(loadCourse(LESSONS).lessons.map(({ id, steps }) => [id, steps]))(
  'every solution of %s draws the same with Lines listening',
  async (_, steps) => {
    for (const step of steps) await expectUnchanged(finalFiles(step), step.id.length, 4);
  },
);
