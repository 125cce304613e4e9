import { transform } from 'esbuild';
import { withLibraries } from '../../compiler/with-libraries';
import { type Compilation, Compiler } from '../../compiler/worker/compile';
import type { Files } from '../../core/program';
import { readLibrary } from '../build/libraries';

const compiler = new Compiler();

/** The browser's compiler, driven by the native build of the same esbuild. */
export async function precompile(files: Files): Promise<Compilation> {
  return withLibraries(await compiler.compile(files, transform), readLibrary);
}
