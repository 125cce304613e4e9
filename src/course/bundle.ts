import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from './paths';

/** One self-contained script from an entry point under src/, and the files that it came from. */
export async function bundle(entry: string): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [join('src', entry)],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs).map((input) => join(PACKAGE_ROOT, input));
  return { code: outputFiles.map(({ text }) => text).join(''), inputs };
}
