import { defineConfig } from '@playwright/test';
import { launchOptions } from './src/node/cli/browser';

const port = process.env.FLEDGE_PORT ?? '4399';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1366, height: 768 },
    // A service worker would hide requests from `page.route`. The offline tests allow it.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  projects: [
    { name: 'quick', testIgnore: '*.full.spec.ts' },
    { name: 'full', testMatch: '*.full.spec.ts', timeout: 300_000 },
  ],
  webServer: {
    command: `node src/node/cli/fledge.mjs serve dist --port ${port}`,
    port: Number(port),
  },
});
