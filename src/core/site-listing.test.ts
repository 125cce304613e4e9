import { expect, test } from 'vitest';
import { wholeCourse, withNeeds } from './site-listing';

test('a visit leaves the formatter for when it is used, and a saved course has it', () => {
  const page = { path: 'a/', bytes: 1, gzipped: 1, names: [1] };
  const listing = [page, { ...page, path: '_astro/prettier-core-1.js', names: [] }];
  expect(withNeeds(listing, ['a/'])).toEqual([page]);
  expect(wholeCourse(listing, 'en')).toEqual(listing);
});
