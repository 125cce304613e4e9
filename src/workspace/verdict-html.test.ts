import { expect, test } from 'vitest';
import { reasonHtml } from './verdict-html';

test("a program's own words stay text, and are kept from a translator", () => {
  expect(reasonHtml(({ name }) => `No ${name} & no more.`, { name: '<b>{name}$&' })).toMatch(
    /^No <span translate="no">&[#\w]+;b&[#\w]+;\{name\}\$&[#\w]+;<\/span> &[#\w]+; no more\.$/,
  );
});
