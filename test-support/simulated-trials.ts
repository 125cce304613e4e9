// Carry-over's trials in Node. `passes` has as much of the check API as the lessons on balls use.
import type { Files } from '../src/core/program';
import type { PlayOptions } from '../src/runtime/checks/worker/checked-run';
import { distance, near } from '../src/runtime/checks/worker/measures';
import { standsOut } from '../src/runtime/checks/worker/visibility';
import type { Trials } from '../src/workspace/carry-over/open-work';
import { BlindPage } from './blind-page';
import { simulateFiles } from './simulate';

async function play(files: Files, options: PlayOptions = {}): Promise<object> {
  const { frames = 0, watch = [], given } = options;
  const page = new BlindPage({ keepsCircles: true });
  const program = await simulateFiles(files, page, given);
  if (!program) throw new Error('It does not compile.');
  const { names } = program;
  const run = {
    last: {},
    logs: page.logs,
    has: (name: string) => name in names,
    get: (name: string) => structuredClone(names[name]),
    set: (values: object) => void Object.assign(names, values),
    evaluate: (work: (...args: unknown[]) => unknown, ...args: unknown[]) => work(names, ...args),
    step: (count = 1) =>
      Array.from({ length: count }, () => {
        program.step();
        const values = Object.fromEntries(watch.map((name) => [name, names[name]]));
        run.last = { values, shapes: page.circles.splice(0) };
        return run.last;
      }),
  };
  run.step(frames);
  return run;
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

export const simulatedTrials: Trials = {
  plays: (_, files) => succeeds(play(files, { frames: 30 })),
  passes({ goals = [] }, files) {
    const expect = (condition: unknown, messageId: string): void => {
      if (!condition) throw new Error(messageId);
    };
    const api = {
      play: (options?: PlayOptions) => play(files, options),
      fail: (messageId: string) => expect(false, messageId),
      ...{ expect, near, distance, standsOut },
    };
    const judge = (check: string): Promise<void> =>
      new Function(...Object.keys(api), `return (async () => {${check}})();`)(
        ...Object.values(api),
      );
    return succeeds(Promise.all(goals.map(({ check }) => judge(check))));
  },
};
