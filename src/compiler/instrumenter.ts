import type { Detail, Instrumented } from '../core/line-sites';
import type { Files, Program } from '../core/program';
import { Remote } from '../core/rpc';
import type { InstrumenterCommands } from './worker/lines/main';

let remote: Remote<InstrumenterCommands> | undefined;
const done = { names: new WeakMap<Program, Instrumented>(), everything: new WeakMap() };

function startWorker(): Remote<InstrumenterCommands> {
  const thread = new Worker(new URL('./worker/lines/main.ts', import.meta.url), {
    type: 'module',
    name: 'instrumenter',
  });
  const started = new Remote<InstrumenterCommands>(thread);
  thread.onerror = () => {
    thread.terminate();
    started.close(new Error('The instrumenter could not run.'));
    remote = undefined;
  };
  return started;
}

/** The copy of a program that Lines runs. Rejects if the worker cannot be had, until the next try. */
export async function instrument(
  program: Program,
  files: Files,
  detail: Detail,
): Promise<Instrumented> {
  remote ??= startWorker();
  const instrumented =
    done[detail].get(program) ?? (await remote.call('instrument', program, files, detail));
  done[detail].set(program, instrumented);
  return instrumented;
}
