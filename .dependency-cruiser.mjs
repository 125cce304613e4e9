// Which folder may import which: see docs/architecture.md. scripts/check-imports.ts applies these
// rules to .astro files too, and adds that features have no cycles.

/** Each may import those after it. */
const LAYERS = ['pages', 'features', 'workspace', 'runtime', 'compiler', 'ui', 'i18n', 'core'];

const inside = (...folders) => `^src/(${folders.join('|')})/`;

/**
 * @param {string} name
 * @param {import('dependency-cruiser').IFromRestriction} from
 * @param {import('dependency-cruiser').IToRestriction} to
 * @returns {import('dependency-cruiser').IRegularForbiddenRuleType}
 */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** All but `node`, endpoints and pages' front matter. `X.astro.client.ts` is X's script tags. */
const NOT_ONLY_NODE = { path: ['^src/(?!node/|pages/)', '\\.astro\\.client\\.ts$'] };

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
      'src-has-ten-folders',
      {},
      { path: '^src/', pathNot: inside(...LAYERS, 'sandbox', 'node') },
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
    forbid('only-front-matter-imports-node', NOT_ONLY_NODE, { path: inside('node') }),
    forbid('only-front-matter-imports-node', NOT_ONLY_NODE, { dependencyTypes: ['core'] }),
    forbid(
      'worker-code-stays-in-its-worker',
      { path: '^src/', pathNot: ['/worker/', inside('node')] },
      { path: '^src/.*/worker/', dependencyTypesNot: ['type-only'] },
    ),
    // The check reads a copy of src/ alone, so a path that leaves it stays as it was written.
    forbid('src-needs-nothing-else', {}, { path: '^\\.\\./' }),
    forbid(
      'files-have-no-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
  },
};
