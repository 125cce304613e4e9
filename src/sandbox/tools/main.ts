// The tools: a second script for a sandbox, which adds its commands to the runtime's.
import type { Progress } from '../../core/look';
import type { ToolCommands } from '../../core/tools';
import type { Kit } from '../kit';
import { mainCanvas, sizeOf } from '../page';
import { Recording } from '../recorder/recording';
import { Camera } from './camera';
import { Observer } from './observer';
import { canvasPlace } from './pixels';
import { Takes } from './takes';
import { valueRows } from './values';

declare const kit: Kit;

const observer = new Observer();
const takes = new Takes(kit);
let recording: Recording | undefined;
let camera: Camera | undefined;

kit.watchers.push(observer, takes, {
  starting({ options, names }) {
    recording = options.recording && new Recording(options.recording, names);
  },
  frameEnded: ({ frame }) => recording?.endFrame(frame, kit.clock.now),
  invalidCall: () => recording?.recorder.countInvalidCall(),
});

async function reach(frame: number, ms: number): Promise<Progress> {
  const { run, player } = kit.current();
  const until = kit.realNow() + ms;
  observer.goal = frame;
  while (run.frame < frame) {
    const before = run.frame;
    if (kit.realNow() > until) return { frame: before, isOver: false };
    await player.advance(1);
    if (run.frame === before) break;
  }
  return { frame: run.frame, isOver: true };
}

let reaching: Promise<Progress> | undefined;

const commands: ToolCommands = {
  recorded: () => ({ frames: recording?.take() ?? [], canvas: sizeOf(mainCanvas()) }),
  film(from) {
    camera = new Camera(from);
    kit.watchers.push(camera);
  },
  watch: (watch) => observer.setWatch(watch),
  select: (choice) => observer.select(choice),
  reach(frame, ms) {
    reaching = reach(frame, ms);
    return reaching;
  },
  look(open) {
    const { run } = kit.current();
    observer.goal = 0;
    return {
      tick: kit.clock.tick,
      canvas: canvasPlace(),
      ...(camera?.take(run) ?? { shots: [], images: {} }),
      rows: open && valueRows(run.names, open),
      ...observer.look(run, camera?.tape),
    };
  },
  take: (take) => takes.play(take),
};

const { pause } = kit.commands;

Object.assign(kit.commands, commands, {
  // The page asks where the program is after pausing it, so a stretch of replay must end first.
  pause: () => Promise.all([pause(), reaching]).then(() => undefined),
});
