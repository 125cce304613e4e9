import { transform } from 'esbuild';
import { type Compilation, Compiler } from '../compiler/compile';
import { withLibraries } from '../compiler/with-libraries';
import type { Files } from '../protocol/program';
import { readLibrary } from './libraries';

const compiler = new Compiler();

/** The browser's compiler, driven by the native build of the same esbuild. */
export async function precompile(files: Files): Promise<Compilation> {
  return withLibraries(await compiler.compile(files, transform), readLibrary);
}
