import type { Request } from '../core/report';
import type { Runner } from './runner';

/** Plays the run again with one more answer, up to the frame that asked for it. */
export function answer(runner: Runner, { tick }: { tick: number }, given: string | null): void {
  const { shown } = runner;
  if (!shown) return;
  const options = { ...shown.options, answers: [...(shown.options.answers ?? []), given] };
  const frame = runner.frame.value;
  runner.retire();
  void runner.run(options, {
    isRewind: false,
    async begin(sandbox) {
      await sandbox.call('start', options);
      await sandbox.call('advance', frame);
      await sandbox.call('advance', 1, tick + 1);
      return true;
    },
  });
}

/** Starts the program afresh, with new random numbers and what it had stored. */
export function reload(runner: Runner, { storage }: Extract<Request, { kind: 'reload' }>): void {
  const { shown } = runner;
  if (!shown) return;
  const { program, assets, seed } = shown.options;
  runner.retire();
  void runner.run({ program, assets, storage, seed: seed + 1 });
}
