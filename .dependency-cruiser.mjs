// The rules of docs/architecture.md, "Folders" and "Realms".

/** Each may import those after it. */
const LAYERS = ['pages', 'features', 'workspace', 'runtime', 'compiler', 'ui', 'i18n', 'core'];

const inside = (...folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const AT_RUN_TIME = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        'imports-go-one-way',
        { path: inside(layer) },
        { path: inside(...LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'sandbox-imports-only-core',
      { path: inside('sandbox') },
      { path: '^src/', pathNot: inside('sandbox', 'core') },
    ),
    forbid(
      'sandbox-runs-only-in-its-frame',
      { path: '^src/', pathNot: inside('sandbox') },
      { path: inside('sandbox') },
    ),
    forbid(
      'node-uses-runtime-and-below',
      { path: inside('node') },
      { path: inside('pages', 'features', 'workspace') },
    ),
    forbid(
      'only-pages-import-node',
      { path: '^src/', pathNot: inside('node', 'pages') },
      { path: inside('node') },
    ),
    forbid(
      'worker-code-stays-in-its-worker',
      { path: '^src/', pathNot: ['/worker/', inside('node')] },
      { path: '^src/.*/worker/', ...AT_RUN_TIME },
    ),
    forbid(
      'src-needs-nothing-else',
      { path: '^src/' },
      { path: '^(e2e|bench|scripts|test-support)/' },
    ),
    {
      ...forbid(
        'features-have-no-cycles',
        { path: '^src/features/[^/]+$' },
        { path: '^src/features/[^/]+$', circular: true },
      ),
      scope: 'folder',
    },
    forbid('files-have-no-cycles', {}, { circular: true, viaOnly: AT_RUN_TIME }),
  ],
  options: {
    includeOnly: '^(src|e2e|bench|scripts|test-support)/',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
  },
};
