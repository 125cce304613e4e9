import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [`{src,lessons,scripts}/**/*.${mode === 'full' ? 'full.' : ''}test.ts`],
    exclude: mode === 'full' ? [] : ['**/*.full.test.ts'],
    // Left to itself it spares a core, and so uses only one of two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: mode === 'full' ? 600_000 : 60_000,
  },
}));
