import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn } from '../src/node/files-in';

const within = (folder: string) => filesIn(folder).map((name) => `${folder}/${name}`);

const FOLDERS = ['src', 'e2e', 'bench', 'scripts', 'test-support'];
const NAMED = new RegExp(`(?<![\\w/-])(?:${FOLDERS.join('|')})/[\\w./<>*-]*[\\w/>*]`, 'g');
const files = FOLDERS.flatMap(within);
const documents = ['README.md', 'THIRD-PARTY-NOTICES.md', ...within('docs'), ...within('.github')];

/** A file or a folder. `*` and `<name>` stand for any name. */
function exists(path: string) {
  const pattern = path.replaceAll('.', '\\.').replace(/\*|<\w+>/g, '[^/]*');
  const whole = new RegExp(`^${pattern.replace(/\/$/, '')}(/|$)`);
  return files.some((file) => whole.test(file));
}

test('every source path that the docs name exists', () => {
  const named = documents
    .filter((name) => /\.(md|yml)$/.test(name))
    .flatMap((name) =>
      [...readFileSync(name, 'utf8').matchAll(NAMED)].map(([path]) => [name, path]),
    );
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(([, path]) => !exists(path))).toEqual([]);
});
