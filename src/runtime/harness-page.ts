// The page in which lessons are proved: the site's own sandbox and checker, with no interface.

import type { Point } from '../core/drawing';
import type { Fault } from '../core/report';
import { Checker } from './checks/checker';
import type { Subject } from './checks/worker/judge';
import type { Resources } from './sandbox';
import { Spares } from './spares';

/** Generous, because a busy test machine must not fail a sound lesson. */
const TIME_FOR_A_GOAL_MS = 60_000;

export interface Filming {
  frames: number[];
  pointer?: Point;
  /** Whether to take a picture at each of `frames`. */
  pictures: boolean;
}

const textAt = (path: string): Promise<string> => fetch(path).then((response) => response.text());

function createGround(runtime: string) {
  const tools = textAt('tools.js');
  const resources: Resources = { runtime, tools: () => tools, p5: () => textAt('p5.js') };
  const spares = new Spares(document.body, resources);
  const checker = new Checker(spares, () => new Worker('worker.js'), TIME_FOR_A_GOAL_MS);

  return {
    check: (checks: string[], subject: Subject) => checker.check(checks, subject),

    async film(
      subject: Subject,
      filming: Filming,
    ): Promise<{ faults: Fault[]; pictures: string[] }> {
      const sandbox = await spares.take(subject.program.usesP5);
      const recording = { shapes: false, paint: filming.pictures, watch: [], pixelRatio: 1 };
      await sandbox.call('start', { ...subject, seed: 1, recording });
      if (filming.pointer) {
        const mouse = { button: -1, buttons: 0, pointerId: 1, pointerType: 'mouse' };
        await sandbox.call('input', { type: 'pointermove', ...filming.pointer, ...mouse });
      }
      const pictures: string[] = [];
      for (const [index, frame] of filming.frames.entries()) {
        await sandbox.call('advance', frame - (filming.frames[index - 1] ?? 0));
        if (filming.pictures) pictures.push(await sandbox.call('picture'));
      }
      const { faults } = await sandbox.report();
      sandbox.dispose();
      return { faults, pictures };
    },
  };
}

export type Ground = ReturnType<typeof createGround>;

Object.assign(window, {
  ground: textAt('runtime.js').then(createGround),
});
