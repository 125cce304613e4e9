import { pagePathOf } from '../core/practice-id';
import { LANGUAGES, type Language, pageLanguage } from '../i18n/language';

/** The site's root, with a slash at each end. */
export const BASE: string = import.meta.env.BASE_URL;

/** The address of a page such as `playground/`, under the site's sub-path and language. */
export function address(path: string, language: Language = pageLanguage()): string {
  return `${BASE}${language === 'en' ? '' : `${language}/`}${path}`;
}

/** Takes the id of a lesson or its practice, or a task's key, such as `lesson/step`. */
export function lessonAddress(key: string, language?: Language): string {
  const [lesson = '', ...step] = key.split('/');
  return address(`${pagePathOf(lesson)}${step[0] ? `#${step.join('/')}` : ''}`, language);
}

/** The address that the page at `pathname` has in each language. */
export function sameInEachLanguage(pathname: string, language: Language): [Language, string][] {
  const path = pathname.slice(address('', language).length).replace(/^404.*/, '');
  return LANGUAGES.map((other) => [other, address(path, other)]);
}
