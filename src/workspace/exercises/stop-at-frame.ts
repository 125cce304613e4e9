import { effect, untracked } from '@preact/signals';
import type { RunController } from '../run/run-controller';

/** A playing program is heard from about every six frames, and must not be seen to go too far. */
const FRAMES_BEFORE = 7;

/** Pauses each fresh run at a frame, once, so that the learner can play on from there. */
export function stopAtFrame(controller: RunController, frame: number): () => void {
  let stopped: object | undefined;
  return effect(() => {
    const start = controller.shown.run.value?.target.start;
    const isDue =
      controller.shown.frame.value >= frame - FRAMES_BEFORE || !controller.playing.value;
    if (!start || start === stopped || !isDue) return;
    stopped = start;
    untracked(() => controller.scrub(frame));
  });
}
