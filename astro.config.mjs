import { defineConfig } from 'astro/config';
import { fledge } from './src/site/integration';

export default defineConfig({
  base: process.env.FLEDGE_BASE ?? '/',
  outDir: process.env.FLEDGE_OUT ?? 'dist',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [fledge()],
  vite: { worker: { format: 'es' }, build: { target: 'es2022', assetsInlineLimit: 0 } },
});
