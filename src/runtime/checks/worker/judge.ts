import type { SandboxCommands, StartOptions } from '../../../core/commands';
import { readsPixels } from '../../../core/heuristics';
import { Remote } from '../../../core/rpc';
import { builtIn, NotYet, toDetails, type Verdict } from '../../../core/verdict';
import { CheckedRun } from './checked-run';
import { distance, flock, mean, near, turn } from './measures';

/** What is being checked. */
export type Subject = Pick<StartOptions, 'program' | 'assets'>;

interface PlayOptions {
  frames?: number;
  seed?: number;
  watch?: string[];
  shapes?: boolean;
  pixels?: boolean;
  pixelRatio?: number;
  allowErrors?: boolean;
}

const SEEDS = [1, 2, 3];

/** Runs one goal's check. `open` gives the port of a fresh sandbox. */
export async function judge(
  check: string,
  subject: Subject,
  open: () => Promise<MessagePort>,
): Promise<Verdict> {
  let assertions = 0;
  // Kept here as well as thrown, so that a `catch` in the check cannot turn it into a pass.
  let failure: Verdict | undefined;

  const expect = (condition: unknown, messageId: string, details?: object): void => {
    assertions++;
    if (condition) return;
    const verdict = { passed: false, messageId, details: toDetails(details) } as const;
    failure ??= verdict;
    throw new NotYet(verdict);
  };

  const play = async (options: PlayOptions = {}): Promise<CheckedRun> => {
    const { frames = 0, seed = 1, watch = [], shapes = true, pixelRatio = 1 } = options;
    const { program } = subject;
    const paint = options.pixels || readsPixels(program);
    const sandbox = new Remote<SandboxCommands>(await open());
    const recording = { shapes, paint, watch, pixelRatio };
    await sandbox.call('start', { ...subject, seed, recording });
    const run = new CheckedRun(sandbox, program, options.allowErrors ?? false);
    await run.step(frames);
    for (const name of watch) if (!(name in (run.last?.values ?? {}))) await run.get(name);
    return run;
  };

  const api = {
    play,
    playSeeds: (options?: PlayOptions) =>
      Promise.all(SEEDS.map((seed) => play({ ...options, seed }))),
    expect,
    fail: (messageId: string, details?: object) => expect(false, messageId, details),
    ...{ near, distance, turn, mean, flock },
  };

  try {
    const body = `'use strict'; return (async () => {\n${check}\n})();`;
    await new Function(...Object.keys(api), body)(...Object.values(api));
  } catch (error) {
    failure ??= error instanceof NotYet ? error.verdict : builtIn('broken', { message: error });
  }
  if (failure) return failure;
  return assertions > 0 ? { passed: true } : builtIn('broken', { message: 'It asserts nothing.' });
}
