import { expect, test } from 'vitest';
import { tabChangeFor } from './tab-changes';

test('the last file with a tab cannot be made a library', () => {
  const long = { name: 'main.js', text: 'draw();\n'.repeat(3000) };
  expect(tabChangeFor(long, [long])).toBeUndefined();
  expect(tabChangeFor(long, [long, { name: 'other.js', text: '' }])).toBe('makeLibrary');
});
