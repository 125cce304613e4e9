import type { MeasureCommands } from '../../core/measuring';
import type { ToolHost } from '../tool-host';
import { setLayer } from './layer';
import { measurablesOf } from './measurables';
import { Meter } from './meter';
import { SandboxReuser } from './sandbox-reuser';
import { unpaintedLayer } from './unpainted';

/** The visible program shares this thread, as the page does in Firefox, and gets a turn this often. */
const TURN_MS = 12;

export function measureCommands({ current, realNow, nextTask }: ToolHost): MeasureCommands {
  let meter: Meter | undefined;
  let layer: object | undefined;
  let reuser: SandboxReuser | undefined;
  return {
    measurables: () => measurablesOf(current().run.names),
    startOver(options) {
      meter = undefined;
      reuser ??= new SandboxReuser(current().run);
      return reuser.start(options);
    },
    async measure(measuring, ms) {
      const { run, player } = current();
      if (!meter) {
        layer = unpaintedLayer(run.options.program);
        meter = new Meter(measuring, run.names);
        meter.frameEnded(0);
      }
      const deadline = realNow() + ms;
      for (let turnEnds = 0; run.frame < measuring.frames; ) {
        if (realNow() > turnEnds) {
          if (turnEnds > deadline) return { frame: run.frame, isOver: false };
          await nextTask();
          setLayer(run.page.context, layer);
          turnEnds = realNow() + TURN_MS;
        }
        const before = run.frame;
        await player.advanceOne();
        if (run.frame === before) break;
        meter.frameEnded(run.frame);
      }
      return { frame: run.frame, isOver: true, value: meter.result(run.frame) };
    },
  };
}
