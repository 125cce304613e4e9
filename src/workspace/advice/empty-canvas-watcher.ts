import { signal } from '@preact/signals';
import type { StartOptions } from '../../core/commands';
import { hiddenSpares } from '../../runtime/checks/site-checker';
import type { Runner } from '../../runtime/runner';
import type { SandboxPool } from '../../runtime/sandbox-pool';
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
  readonly sightings = signal<EmptyCanvasProbe | undefined>(undefined);
  private spares?: SandboxPool;
  private last?: { options: StartOptions; frame: number };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly runner: Runner) {
    this.lookSoon();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private lookSoon(): void {
    this.timer = setTimeout(async () => {
      // A sandbox may go at any moment, and the runner reports it if that matters.
      await this.look().catch(() => undefined);
      if (this.timer) this.lookSoon();
    }, LOOK_EVERY_MS);
  }

  /** Forgets what was seen of a program that is no longer the one in the editor. */
  forget(): void {
    this.last = undefined;
    this.sightings.value = undefined;
  }

  private async look(): Promise<void> {
    const { shown, frame, problems, stale } = this.runner;
    if (!shown || stale.value || problems.value.length > 0) return this.forget();
    const { sandbox, options } = shown;
    if (options !== this.last?.options) this.forget();
    else if (frame.value === this.last.frame) return;
    const look = { options, frame: frame.value };
    this.last = look;
    if (!(await sandbox.call('isBlank'))) this.sightings.value = undefined;
    else if (!this.sightings.value) {
      const sightings = await this.replay(options, look.frame, () => this.last === look);
      if (this.last === look) this.sightings.value = sightings;
    }
  }

  private async replay(
    options: StartOptions,
    frame: number,
    isWanted: () => boolean,
  ): Promise<EmptyCanvasProbe> {
    this.spares ??= hiddenSpares();
    const sandbox = await this.spares.take(options.program.usesP5);
    const sightings = new EmptyCanvasProbe();
    const goal = Math.min(Math.max(frame, FEWEST_FRAMES), MOST_FRAMES);
    const deadline = performance.now() + MOST_REPLAY_MS;
    try {
      const recording = { shapes: true, paint: false, watch: [], pixelRatio: 1 };
      await sandbox.call('start', { ...options, recording });
      for (let played = 0; played < goal && isWanted(); played += FRAMES_AT_A_TIME) {
        await sandbox.call('advance', FRAMES_AT_A_TIME);
        const { frames, canvas } = await sandbox.call('recorded');
        for (const each of frames) sightings.see(each, canvas);
        if (frames.length < FRAMES_AT_A_TIME || performance.now() > deadline) break;
      }
      return sightings;
    } finally {
      sandbox.dispose();
    }
  }
}
