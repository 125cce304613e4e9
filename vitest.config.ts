import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [`{src,lessons,scripts}/**/*.${mode === 'full' ? 'full.' : ''}test.ts`],
    exclude: mode === 'full' ? [] : ['**/*.full.test.ts'],
    testTimeout: mode === 'full' ? 600_000 : 60_000,
  },
}));
