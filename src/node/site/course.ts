// The course as the site's pages see it, at build time.

import { lessonIdOf } from '../../core/practice-id';
import { LANGUAGES, type Language } from '../../i18n/language';
import { type Course, type CourseLesson, loadCourse } from '../course/load';
import { translateCourse } from '../course/translate';
import { LESSONS } from '../paths';

let english: Course | undefined;
const courses = new Map<Language, Course>();

/** Throws, and so fails the build, if any lesson or translation has a mistake. */
export function siteCourse(language: Language): Course {
  english ??= loadCourse(LESSONS);
  const course = courses.get(language) ?? translateCourse(english, language);
  courses.set(language, course);
  if (course.mistakes.length > 0) throw new Error(course.mistakes.join('\n'));
  return course;
}

interface Route {
  params: { language?: Language; lesson?: string };
}

export interface LessonPageProps {
  lesson: CourseLesson;
}

/** `getStaticPaths` for a page that every language has. English has no prefix. */
export function languageRoutes(): Route[] {
  return LANGUAGES.map((language) => ({
    params: { language: language === 'en' ? undefined : language },
  }));
}

function routesOf(list: 'lessons' | 'practice'): (Route & { props: LessonPageProps })[] {
  return languageRoutes().flatMap(({ params }) =>
    siteCourse(params.language ?? 'en')[list].map((lesson) => ({
      params: { ...params, lesson: lessonIdOf(lesson.id) },
      props: { lesson },
    })),
  );
}

export const lessonRoutes = () => routesOf('lessons');
export const practiceRoutes = () => routesOf('practice');
