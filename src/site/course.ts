// The course as the site's pages see it, at build time.
import { type Course, type CourseLesson, loadCourse } from '../course/load';
import { LESSONS } from '../course/paths';
import { LANGUAGES, type Language } from '../i18n/language';

let loaded: Course | undefined;

/** Throws, and so fails the build, if any lesson has a mistake. */
export function siteCourse(): Course {
  loaded ??= loadCourse(LESSONS);
  if (loaded.mistakes.length > 0) throw new Error(loaded.mistakes.join('\n'));
  return loaded;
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
    siteCourse().lessons.map((lesson) => ({
      params: { ...params, lesson: lesson.id },
      props: { ...props, lesson },
    })),
  );
}
