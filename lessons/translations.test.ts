import { describe, expect, test } from 'vitest';
import { loadCourse } from '../src/course/load';
import { BUILT_IN_LESSONS } from '../src/course/paths';
import { translateCourse } from '../src/course/translate';
import { LANGUAGES } from '../src/i18n/language';

const english = loadCourse(BUILT_IN_LESSONS);

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the course in %s', (language) => {
  const { mistakes, gaps } = translateCourse(english, language);

  test('has no mistakes', () => expect(mistakes).toEqual([]));

  test('is whole, and has not fallen behind the English', () => expect(gaps).toEqual([]));
});
