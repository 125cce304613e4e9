import { signal } from '@preact/signals';
import type { StartOptions } from '../../core/commands';
import { abortable, ignoreAbort, Latest } from '../../runtime/abort';
import { pageClock } from '../../runtime/page-clock';
import { hiddenRuns } from '../../runtime/site-hidden-runs';
import type { Outcome, Shown } from '../run/run-state';
import { EmptyCanvasProbe } from './empty-canvas';

const LOOK_EVERY_MS = 1000;
/** Long enough for something that starts off the canvas to come on. */
const FEWEST_FRAMES = 300;
const MOST_FRAMES = 3600;
const FRAMES_AT_A_TIME = 30;
/** The hidden run shares a thread with the visible one, so it must not go on for long. */
const MOST_REPLAY_MS = 4000;

/** Notices when the canvas shows nothing, and plays the program again out of sight to see why. */
export class EmptyCanvasWatcher {
  /** What a hidden run of the program on screen drew, while its canvas is empty. */
  readonly probe = signal<EmptyCanvasProbe | undefined>(undefined);
  readonly dispose: () => void;

  constructor(private readonly shown: Shown) {
    const latest = new Latest();
    const stop = shown.outcome.subscribe((outcome) => {
      this.probe.value = undefined;
      this.watch(outcome, latest.begin()).catch(ignoreAbort);
    });
    this.dispose = () => {
      stop();
      latest.cancel();
    };
  }

  private async watch(outcome: Outcome | undefined, signal: AbortSignal): Promise<void> {
    // A program that had to be given longer is too slow to be played a second time.
    if (!outcome || outcome.problems.length > 0 || outcome.target.start.budgetMs) return;
    let last: { options: StartOptions; frame: number } | undefined;
    for (;;) {
      await pageClock.sleep(LOOK_EVERY_MS, signal);
      const [run, frame] = [this.shown.run.peek(), this.shown.frame.peek()];
      if (!run || (run.options === last?.options && frame === last.frame)) continue;
      // New input makes another run of it.
      const known = run.options === last?.options ? this.probe.peek() : undefined;
      last = { options: run.options, frame };
      const look = async (): Promise<EmptyCanvasProbe | undefined> => {
        await abortable(run.sandbox.loadTools(), signal);
        const colour = await abortable(run.sandbox.call('blankColour'), signal);
        if (typeof colour !== 'string') return undefined;
        return known ?? replay(run.options, frame, new EmptyCanvasProbe(colour), signal);
      };
      // A sandbox may go at any moment, and the controller reports it if that matters.
      const probe = await look().catch(() => undefined);
      signal.throwIfAborted();
      this.probe.value = probe;
    }
  }
}

function replay(
  options: StartOptions,
  frame: number,
  probe: EmptyCanvasProbe,
  signal: AbortSignal,
): Promise<EmptyCanvasProbe> {
  const goal = Math.min(Math.max(frame, FEWEST_FRAMES), MOST_FRAMES);
  const recording = { shapes: true, paint: false, watch: [], pixelRatio: 1 };
  return hiddenRuns.play({ ...options, recording }, signal, async (run) => {
    const deadline = performance.now() + MOST_REPLAY_MS;
    for (let played = 0; played < goal; played += FRAMES_AT_A_TIME) {
      await run.call('advance', FRAMES_AT_A_TIME);
      const { frames, canvas } = await run.call('recorded');
      for (const each of frames) probe.see(each, canvas);
      if (frames.length < FRAMES_AT_A_TIME || performance.now() > deadline) break;
    }
    return probe;
  });
}
