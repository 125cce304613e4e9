import { build, initialize, transform } from 'esbuild-wasm';
import type { Files, SourceFile } from '../protocol/program';
import { serve } from '../protocol/rpc';
import { type Compilation, Compiler } from './compile';
import { link } from './link';

const compiler = new Compiler();
let started: Promise<void> | undefined;
let isReady = false;

const commands = {
  async useEsbuild(wasmModule: WebAssembly.Module): Promise<void> {
    started ??= initialize({ wasmModule, worker: false });
    await started;
    isReady = true;
  },
  compile: (files: Files): Promise<Compilation> =>
    compiler.compile(files, isReady ? transform : undefined),
  link: (entry: SourceFile, isModule: boolean, files: Files): Promise<string> =>
    link(entry, isModule, files, build),
};

export type CompilerCommands = typeof commands;

serve(self, commands);
