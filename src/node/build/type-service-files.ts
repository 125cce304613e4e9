import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../paths';
import { bundle } from './bundle';
import { typeLibraries } from './type-libraries';

let built: Promise<string> | undefined;

/**
 * The text of a module that exports the addresses of the type service's two files. They are built
 * apart from the site, because Rollup is many times slower than esbuild over TypeScript's 9 MB.
 */
export function typeServiceModule(): Promise<string> {
  built ??= build();
  return built;
}

async function build(): Promise<string> {
  const folder = join(PACKAGE_ROOT, '.astro');
  await mkdir(folder, { recursive: true });
  const exported = async (name: string, file: string, text: string): Promise<string> => {
    const path = join(folder, file);
    await writeFile(path, text);
    return `export { default as ${name} } from ${JSON.stringify(`${path}?url`)};`;
  };
  const { code } = await bundle('workspace/advice/types/worker/main.ts');
  return [
    await exported('workerAddress', 'type-worker.js', code),
    await exported('librariesAddress', 'type-libraries.txt', JSON.stringify(typeLibraries())),
  ].join('\n');
}
