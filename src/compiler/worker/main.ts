import type { Files, SourceFile } from '../../core/program';
import { serve } from '../../core/rpc';
import { type Compilation, Compiler } from './compile';
import { link } from './link';

type Esbuild = typeof import('esbuild-wasm');

const compiler = new Compiler();
let started: Promise<Esbuild> | undefined;
let ready: Esbuild | undefined;

/** Even esbuild's JavaScript half is fetched late, as plain JavaScript has no use for it. */
async function start(wasmModule: WebAssembly.Module): Promise<Esbuild> {
  // The CommonJS build would import a helper from this file, and WebKit would then run it twice.
  const esbuild = await import('esbuild-wasm/esm/browser.js');
  await esbuild.initialize({ wasmModule, worker: false });
  return esbuild;
}

const commands = {
  async useEsbuild(wasmModule: WebAssembly.Module): Promise<void> {
    started ??= start(wasmModule);
    ready = await started;
  },
  compile: (files: Files): Promise<Compilation> => compiler.compile(files, ready?.transform),
  order: async (scripts: Files, settled: string[]): Promise<string[]> =>
    (await import('./order-by-needs')).orderByNeeds(scripts, settled, ready?.transform),
  link(entry: SourceFile, isModule: boolean, files: Files): Promise<string> {
    if (!ready) throw new Error('esbuild has not been started.');
    return link(entry, isModule, files, ready.build);
  },
};

export type CompilerCommands = typeof commands;

serve(self, commands);
