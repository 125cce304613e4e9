import type { Language } from '../../i18n/language';
import { ownCourseText } from '../../i18n/own-course';
import { siteText } from '../../i18n/site';
import { BUILT_IN_LESSONS, LESSONS } from '../paths';
import { siteCourse } from './course';

/** How the site speaks of its course. */
export interface CourseWords {
  /** Of the installed app. */
  name: string;
  tagline: string;
  description: string;
  heroTitle: string;
  heroText: string;
  footer: string;
}

/** A teacher's course is introduced by its README.md or, failing that, by its only lesson. */
export function courseWords(language: Language): CourseWords {
  if (LESSONS === BUILT_IN_LESSONS) return { ...siteText(language), name: 'Fledge' };
  const text = ownCourseText(language);
  const course = siteCourse(language);
  const only = course.lessons.length === 1 ? course.lessons[0] : undefined;
  const title = course.title || only?.title || siteText(language).tagline;
  const summary = course.summary || only?.summary || text.summary;
  return {
    name: title,
    tagline: title,
    description: summary,
    heroTitle: title,
    heroText: summary,
    footer: text.footer,
  };
}
