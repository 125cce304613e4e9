import type { Files, SourceFile } from '../../core/program';
import { serve } from '../../core/rpc';
import { type Compilation, Compiler } from './compile';
import { link } from './link';
import { isOutOfStack, type Transform } from './strip-types';

type Esbuild = typeof import('esbuild-wasm');

const compiler = new Compiler();
let wasm: WebAssembly.Module | undefined;
let started: Promise<Esbuild> | undefined;

/** Even esbuild's JavaScript half is fetched late, as plain JavaScript has no use for it. */
async function start(wasmModule?: WebAssembly.Module): Promise<Esbuild> {
  // The CommonJS build would import a helper from this file, and WebKit would then run it twice.
  const esbuild = await import('esbuild-wasm/esm/browser.js');
  await esbuild.initialize({ wasmModule, worker: false });
  return esbuild;
}

/** An esbuild that has run out of stack is left broken, so the next job gets a new one. */
async function withEsbuild<Result>(job: (esbuild: Esbuild) => Promise<Result>): Promise<Result> {
  if (!started) throw new Error('esbuild has not been started.');
  const esbuild = await started;
  try {
    return await job(esbuild);
  } catch (error) {
    if (isOutOfStack(error)) started = esbuild.stop().then(() => start(wasm));
    throw error;
  }
}

const transform: Transform = (code, options) =>
  withEsbuild((esbuild) => esbuild.transform(code, options));

const commands = {
  async useEsbuild(wasmModule: WebAssembly.Module): Promise<void> {
    started ??= start(wasmModule);
    await started;
    wasm = wasmModule;
  },
  compile: (files: Files): Promise<Compilation> => compiler.compile(files, wasm && transform),
  order: async (scripts: Files, settled: string[]): Promise<string[]> =>
    (await import('./order-by-needs')).orderByNeeds(scripts, settled, wasm && transform),
  link: (entry: SourceFile, isModule: boolean, files: Files): Promise<string> =>
    withEsbuild(({ build }) => link(entry, isModule, files, build)),
};

export type CompilerCommands = typeof commands;

serve(self, commands);
