// The course as the site's pages see it, at build time.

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

export interface PageProps {
  language: Language;
}

export interface LessonPageProps extends PageProps {
  lesson: CourseLesson;
}

interface Route<Props> {
  params: { language?: string; lesson?: string };
  props: Props;
}

/** `getStaticPaths` for a page that every language has. English has no prefix. */
export function languageRoutes(): Route<PageProps>[] {
  return LANGUAGES.map((language) => ({
    params: { language: language === 'en' ? undefined : language },
    props: { language },
  }));
}

export function lessonRoutes(): Route<LessonPageProps>[] {
  return languageRoutes().flatMap(({ params, props }) =>
    siteCourse(props.language).lessons.map((lesson) => ({
      params: { ...params, lesson: lesson.id },
      props: { ...props, lesson },
    })),
  );
}
