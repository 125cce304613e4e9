import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { type Course, type CourseLesson, loadCourse } from '../course/load';
import { BUILT_IN_LESSONS, LESSONS } from '../paths';
import { laterMistakes } from '../verify/mistakes';
import { Refusal } from './refusal';

/** The full path of the lessons that --lessons names. */
export function findLessons(path = LESSONS): string {
  if (!existsSync(path)) {
    throw new Refusal(`There is no "${path}". Start a lesson there with: fledge new "${path}"`);
  }
  const real = realpathSync(path);
  return real === realpathSync(BUILT_IN_LESSONS) ? BUILT_IN_LESSONS : real;
}

export function readCourse(root: string): Course {
  const course = loadCourse(root);
  if (course.lessons.length + course.mistakes.length > 0) return course;
  throw new Refusal(`There are no lessons in ${root}. A lesson is a file whose name ends in .md.`);
}

/** Every mistake that can be found without a browser, each as `path:line: mend`. */
export async function mistakesIn(course: Course): Promise<string[]> {
  // Links to a lesson that could not be read would only seem broken.
  return course.mistakes.length > 0 ? course.mistakes.map(String) : laterMistakes(course);
}

export async function courseWithoutMistakes(root: string): Promise<Course> {
  const course = readCourse(root);
  const mistakes = await mistakesIn(course);
  if (mistakes.length > 0) throw new Refusal(mistakes.map(shorten).join('\n'));
  return course;
}

/** The lessons named, or all of them. */
export function chooseLessons(course: Course, ids: string[]): CourseLesson[] {
  const known = course.lessons.map(({ id }) => id);
  const missing = ids.find((id) => !known.includes(id));
  if (missing === undefined) {
    return course.lessons.filter(({ id }) => ids.length === 0 || ids.includes(id));
  }
  const reasons = course.mistakes.map((mistake) => shorten(String(mistake)));
  throw new Refusal(
    [
      `No lesson "${missing}" could be read.`,
      ...(reasons.length > 0 ? reasons : [`The lessons are: ${known.join(', ')}.`]),
    ].join('\n'),
  );
}

/** Writes the paths in a message from the current folder. */
export function shorten(message: string): string {
  return process.cwd().endsWith(sep) ? message : message.replaceAll(process.cwd() + sep, '');
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
