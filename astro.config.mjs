import { defineConfig } from 'astro/config';
import { fledge } from './src/site/integration';

export default defineConfig({
  base: process.env.FLEDGE_BASE ?? '/',
  server: { port: 4322 },
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [fledge()],
  vite: { worker: { format: 'es' }, build: { target: 'es2022', assetsInlineLimit: 0 } },
});
