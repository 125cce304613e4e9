import { transform } from 'esbuild';
import { type Compilation, Compiler } from '../compiler/compile';
import type { Files } from '../protocol/program';

const compiler = new Compiler();

/** The browser's compiler, driven by the native build of the same esbuild. */
export function precompile(files: Files): Promise<Compilation> {
  return compiler.compile(files, transform);
}
