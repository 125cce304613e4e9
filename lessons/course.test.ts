import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCourse, stepKeys } from '../src/node/course/load';
import { picturePath } from '../src/node/course/surroundings';
import { BUILT_IN_LESSONS } from '../src/node/paths';

const course = loadCourse(BUILT_IN_LESSONS);

test('the course has 34 lessons and no mistakes', () => {
  expect(course.mistakes).toEqual([]);
  expect(course.lessons).toHaveLength(34);
});

test('every step is listed in published.txt', () => {
  const listed = readFileSync(join(BUILT_IN_LESSONS, 'published.txt'), 'utf8').trim().split(/\s+/);
  expect(listed).toEqual(stepKeys(course.lessons));
});

test('renaming a published step is a mistake', () => {
  const root = mkdtempSync(join(tmpdir(), 'fledge-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(course.lessons[0].path, '..'), join(root, 'hello-world'), { recursive: true });
  writeFileSync(join(root, 'published.txt'), 'hello-world/hello\nhello-world/old-name\n');
  expect(loadCourse(root).mistakes).toMatchObject([
    { line: 2, message: expect.stringContaining('old-name') },
  ]);
});

test('no glossary term is defined twice', () => {
  const ids = course.glossary.map(({ id }) => id);
  expect(ids).toContain('gravity');
  expect(ids).toEqual([...new Set(ids)]);
});

describe.each(course.lessons)('$id', (lesson) => {
  const withGoals = lesson.steps.filter(({ goals }) => goals.length > 0);

  test('has 3 to 7 steps, a recap, an aim and a picture, and takes 10 to 25 minutes', () => {
    expect(lesson.steps.length).toBeOneOf([3, 4, 5, 6, 7]);
    expect(lesson.steps.at(-1).id).toBe('recap');
    expect(lesson.aim && lesson.summary).toBeTruthy();
    expect(lesson.minutes).toSatisfy((minutes) => minutes >= 10 && minutes <= 25);
    expect(existsSync(picturePath(lesson))).toBe(true);
  });

  test('has two or more steps with goals, each with hints, a solution and both kinds of answer', () => {
    expect(withGoals.length).toBeGreaterThanOrEqual(2);
    for (const { id, hints, solution } of withGoals) {
      const answers = lesson.answers.filter(({ stepId }) => stepId === id);
      expect(hints.length > 0 && solution, id).toBeTruthy();
      expect(new Set(answers.map(({ messageId }) => Boolean(messageId))).size, id).toBe(2);
    }
  });
});
