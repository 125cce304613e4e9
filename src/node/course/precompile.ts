import { transform } from 'esbuild';
import { withLibraries } from '../../compiler/with-libraries';
import { type Compilation, Compiler } from '../../compiler/worker/compile';
import type { Files } from '../../core/program';
import { readLibrary, readStockFile } from '../build/libraries';

const compiler = new Compiler();

/** The browser's compiler, driven by the native build of the same esbuild. A page fetches the rest. */
export const precompileForPage = (files: Files): Promise<Compilation> =>
  compiler.compile(files, transform);

/** A program with its libraries and stock files, ready for any sandbox. */
export async function precompile(files: Files): Promise<Compilation> {
  return withLibraries(await precompileForPage(files), readLibrary, readStockFile);
}
