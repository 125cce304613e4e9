import { lessonId } from '../course/folders';
import type { Course, CourseLesson } from '../course/load';
import { renderLesson } from '../course/render-lesson';
import { LessonError } from '../lesson/lesson-error';
import { proveLesson } from '../proving/prove';
import { withGround } from './with-ground';

/** Proves the lessons named, or all of them, and says whether they hold. */
export async function check(course: Course, ids: string[]): Promise<boolean> {
  const isChosen = (id: string): boolean => ids.length === 0 || ids.includes(id);
  const mistakes = course.mistakes.filter(({ path = '' }) =>
    isChosen(lessonId(path.replace(/answers\.md$/, 'README.md'))),
  );
  for (const mistake of mistakes) console.error(String(mistake));
  const missing = ids.filter((id) => !course.lessons.some((lesson) => lesson.id === id));
  for (const id of missing) console.error(`No lesson "${id}" could be read.`);

  let holds = mistakes.length === 0 && missing.length === 0;
  const lessons = course.lessons.filter(({ id }) => isChosen(id));
  if (lessons.length === 0) return false;
  await withGround(async (ground) => {
    for (const lesson of lessons) {
      const findings = [...brokenLinks(lesson, course), ...(await proveLesson(lesson, ground))];
      for (const finding of findings) console.error(finding);
      console.log(`${lesson.id}: ${findings.length === 0 ? 'passed' : 'failed'}`);
      holds &&= findings.length === 0;
    }
  });
  return holds;
}

function brokenLinks(lesson: CourseLesson, course: Course): string[] {
  try {
    renderLesson(lesson, course, '/');
    return [];
  } catch (error) {
    if (error instanceof LessonError) return [String(error)];
    throw error;
  }
}
