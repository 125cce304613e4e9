// Appends a page with the keys of today's steps and exercises to the dictionary.
import { writeFileSync } from 'node:fs';
import pages from '../src/features/links/format/dictionary/key-pages.json' with { type: 'json' };
import { loadCourse, stepKeys } from '../src/node/course/load';
import { BUILT_IN_LESSONS } from '../src/node/paths';

const { lessons, practice } = loadCourse(BUILT_IN_LESSONS);
const all = [...new Set([...pages, JSON.stringify(stepKeys([...practice, ...lessons]))])];
writeFileSync(
  new URL('../src/features/links/format/dictionary/key-pages.json', import.meta.url),
  `${JSON.stringify(all, null, 2)}\n`,
);
console.log(`There are ${all.length} pages of keys. Add the last one's checksum to pack.test.ts.`);
