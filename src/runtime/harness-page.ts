// The page in which lessons are proved: the site's own sandbox and checker, with no interface.

import { Checker } from './checks/checker';
import type { Harness } from './harness-commands';
import type { Resources } from './sandbox';
import { SandboxPool } from './sandbox-pool';

/** Generous, because a busy test machine must not fail a sound lesson. */
const TIME_FOR_A_GOAL_MS = 60_000;

const textAt = (path: string): Promise<string> => fetch(path).then((response) => response.text());

function createHarness(runtime: string): Harness {
  const tools = textAt('tools.js');
  const resources: Resources = { runtime, tools: () => tools, p5: () => textAt('p5.js') };
  const spares = new SandboxPool(document.body, resources);
  const checker = new Checker(spares, () => new Worker('worker.js'), TIME_FOR_A_GOAL_MS);

  return {
    check: (checks, subject) => checker.check(checks, subject),

    async screenshots(subject, wanted) {
      const sandbox = await spares.take(subject.program.usesP5);
      const recording = { shapes: false, paint: wanted.pictures, watch: [], pixelRatio: 1 };
      await sandbox.call('start', { ...subject, seed: 1, recording });
      if (wanted.pointer) {
        const mouse = { button: -1, buttons: 0, pointerId: 1, pointerType: 'mouse' };
        await sandbox.call('input', { type: 'pointermove', ...wanted.pointer, ...mouse });
      }
      const pictures: string[] = [];
      for (const [index, frame] of wanted.frames.entries()) {
        await sandbox.call('advance', frame - (wanted.frames[index - 1] ?? 0));
        if (wanted.pictures) pictures.push(await sandbox.call('picture'));
      }
      const { faults } = await sandbox.report();
      sandbox.dispose();
      return { faults, pictures };
    },
  };
}

Object.assign(window, {
  harness: textAt('runtime.js').then(createHarness),
});
