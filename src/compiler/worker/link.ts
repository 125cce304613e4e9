import type { build, Plugin } from 'esbuild-wasm';
import { isScript } from '../../core/file-kinds';
import { P5_MODULE, p5PartAt } from '../../core/p5-version';
import { resolvePath } from '../../core/paths';
import { type Files, moduleKey, type SourceFile } from '../../core/program';

/** Readable JavaScript for one script, without its types and with its imports written in. */
export async function link(
  entry: SourceFile,
  isModule: boolean,
  files: Files,
  esbuild: typeof build,
): Promise<string> {
  const known = [entry, { name: P5_MODULE.name, text: P5_MODULE.code }, ...files.filter(isScript)];
  const fromFiles: Plugin = {
    name: 'program',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
        const key = moduleKey(p5PartAt(path) ? P5_MODULE.name : resolvePath(path, importer));
        const file =
          kind === 'entry-point' ? entry : known.find(({ name }) => moduleKey(name) === key);
        return file ? { path: file.name, namespace: 'from' } : { path, external: true };
      });
      onLoad({ filter: /^/ }, ({ path }) => ({
        contents: known.find(({ name }) => name === path)?.text,
        loader: 'ts',
      }));
    },
  };
  const { outputFiles } = await esbuild({
    entryPoints: [entry.name],
    plugins: [fromFiles],
    bundle: isModule,
    format: isModule ? 'esm' : undefined,
    treeShaking: false,
    target: 'es2022',
    charset: 'utf8',
    logLevel: 'silent',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
