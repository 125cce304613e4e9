import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Program } from '../../core/program';
import { compileFor } from '../compile-task';
import type { Workspace } from '../workspace';
import { latestOnly } from './latest-only';

/** The program of a paused drag's latest step, until the real run of its last is on screen. */
export function followDrags({ dragged, isBusy }: Workspace): ReadonlySignal<Program | undefined> {
  const program = signal<Program | undefined>(undefined);
  const compile = latestOnly(async () => {
    const revision = dragged.peek();
    const compilation = revision && (await compileFor(revision.task, revision.files));
    if (dragged.peek() && compilation && 'program' in compilation) {
      program.value = compilation.program;
    }
  });
  effect(() => {
    if (dragged.value) void compile();
    else if (!isBusy.value) program.value = undefined;
  });
  return program;
}
