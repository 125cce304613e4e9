import { expect, test } from 'vitest';
import { scratch } from '../test-support/scratch';
import { importViolations } from './import-violations';

/** The rules broken by a src/ of these files, and of an empty `x.ts` in each of a few folders. */
async function broken(files: Record<string, string>) {
  const folders = 'features/a workspace sandbox node ui core compiler/worker utils'.split(' ');
  const all = [...folders.map((folder) => [`${folder}/x.ts`, '']), ...Object.entries(files)];
  const root = scratch(Object.fromEntries(all.map(([name, text]) => [`src/${name}`, text])));
  return (await importViolations(root)).map((line) => line.split(':')[0]);
}

const frontMatter = (path: string) => `---\nimport { x } from '${path}';\n---\n<p>{x}</p>`;
const script = (path: string) => `<p></p>\n<script>import '${path}';</script>`;

test.each([
  ['imports-go-one-way', 'core/a.ts', "import type { X } from '../ui/x';"],
  ['imports-go-one-way', 'workspace/a.tsx', "import('../features/a/x');"],
  ['imports-go-one-way', 'ui/A.astro', frontMatter('../features/a/x')],
  ['imports-go-one-way', 'ui/A.astro', script('../features/a/x')],
  ['src-has-ten-folders', 'ui/a.ts', "import '../utils/x';"],
  ['sandbox-imports-only-core', 'sandbox/a.ts', "import '../ui/x';"],
  ['sandbox-runs-only-in-its-frame', 'workspace/a.ts', "import '../sandbox/x';"],
  ['node-uses-runtime-and-below', 'node/a.ts', "import '../workspace/x';"],
  ['only-front-matter-imports-node', 'ui/a.ts', "import type { X } from '../node/x';"],
  ['only-front-matter-imports-node', 'ui/A.astro', frontMatter('../node/x')],
  ['only-front-matter-imports-node', 'ui/A.astro', frontMatter('node:fs')],
  ['only-front-matter-imports-node', 'pages/a.astro', script('../node/x')],
  ['only-front-matter-imports-node', 'pages/a.astro', '<script src="../node/x.ts"></script>'],
  ['worker-code-stays-in-its-worker', 'compiler/a.ts', "import './worker/x';"],
  ['src-needs-nothing-else', 'core/a.ts', "import '../../test-support/scratch';"],
])('%s is broken by %s with %j', async (rule, name, text) => {
  expect(await broken({ [name]: text })).toEqual([rule]);
});

test('files may not import each other in a cycle', async () => {
  const files = { 'core/a.ts': "import './b';", 'core/b.ts': "import './a';" };
  expect(await broken(files)).toEqual(['files-have-no-cycles']);
});

test('a cycle of features is found through subfolders and components', async () => {
  const files = {
    'features/a/deep/one.ts': "import '../../b/deep/two';",
    'features/b/deep/two.ts': '',
    'features/b/Three.astro': frontMatter('../c/Four.astro'),
    'features/c/Four.astro': script('../a/x'),
    'features/d/outside.ts': "import '../a/x';",
  };
  expect(await broken(files)).toEqual(Array(3).fill('features-have-no-cycles'));
});

test("a page's front matter may use Node, and a worker's client its types", async () => {
  const files = {
    'pages/a.astro': frontMatter('../node/x') + script('../features/a/x'),
    'pages/b.json.ts': "import 'node:fs';",
    'compiler/a.ts': "import type { X } from './worker/x';",
  };
  expect(await broken(files)).toEqual([]);
});
