import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { bundle } from '../course/bundle';
import { p5v2Path } from '../course/libraries';
import { LESSONS, PACKAGE_ROOT } from '../course/paths';
import { typeServiceModule } from './type-service-files';

const COMPRESSIBLE = /\.(html|js|css|json|svg|wasm|txt)$/;

/** Scripts that pages need as text, and their entry points. */
const BUNDLES: Record<string, string> = {
  '\0fledge:sandbox-runtime': 'sandbox/main.ts',
  '\0fledge:sandbox-extras': 'sandbox/extras/main.ts',
  '\0fledge:export-helper': 'sandbox/extras/standalone.ts',
};

/** What Fledge adds to Astro's build and dev server. */
export function fledge(): AstroIntegration {
  process.env.FLEDGE_ROOT = PACKAGE_ROOT;
  return {
    name: 'fledge',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [builtModules(), reloadOnLessonChange()] } });
      },
      'astro:build:done': ({ dir }) => precompress(fileURLToPath(dir)),
    },
  };
}

/** Modules whose text is worked out during the build. They are declared in modules.d.ts. */
function builtModules(): Plugin {
  return {
    name: 'fledge:modules',
    resolveId: (id) => (id.startsWith('fledge:') ? `\0${id}` : undefined),
    async load(id) {
      const entry = BUNDLES[id];
      if (entry) {
        const { code, inputs } = await bundle(entry);
        for (const input of inputs) this.addWatchFile(input);
        return `export default ${JSON.stringify(code)}`;
      }
      if (id === '\0fledge:p5v2-address') {
        return `export { default } from ${JSON.stringify(`${p5v2Path()}?url`)}`;
      }
      if (id === '\0fledge:esbuild-size') {
        const path = createRequire(import.meta.url).resolve('esbuild-wasm/esbuild.wasm');
        return `export default ${(await stat(path)).size}`;
      }
      return id === '\0fledge:type-service' ? typeServiceModule() : undefined;
    },
  };
}

function reloadOnLessonChange(): Plugin {
  return {
    name: 'fledge:lessons',
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.add(LESSONS).on('all', (_, path) => {
        if (!path.startsWith(LESSONS)) return;
        moduleGraph.invalidateAll();
        ws.send({ type: 'full-reload' });
      });
    },
  };
}

/** Writes a .gz beside each file that gains from one, for servers that send those as they are. */
async function precompress(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    COMPRESSIBLE.test(name),
  );
  for (const path of names.map((name) => join(folder, name))) {
    await writeFile(`${path}.gz`, await promisify(gzip)(await readFile(path)));
  }
}
