import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../../core/drawing';
import type { RunController } from '../run/run-controller';
import { BATCH_FRAMES, type GhostFrames } from './ghost-frames';

/** A dot is left every tenth frame, so that their spacing shows the speed. */
const DOT_FRAMES = 10;
const MOST_DOTS = 12;
const MOST_SHAPES_WITH_DOTS = 6;

/** Which frame of the ghost shows: the program's or, while that does not move, one of its own. */
export class GhostPlayer {
  readonly isPlaying;
  readonly lastOwnFrame = computed(() =>
    Math.min(BATCH_FRAMES, this.ghost.frames.value.length - 1),
  );
  readonly followsProgram = computed(() => this.controller.shown.lastFrame.value > 0);
  readonly frame = computed(() =>
    this.followsProgram.value ? this.controller.position.value : this.ownFrame.value,
  );
  readonly shapes = computed(() => this.ghost.shapesAt(this.frame.value));
  readonly isStill = computed(
    () =>
      this.lastOwnFrame.value === 0 ||
      !(this.followsProgram.value ? this.controller.playing : this.isPlaying).value,
  );
  private readonly ownFrame = signal(0);

  constructor(
    readonly ghost: GhostFrames,
    private readonly controller: RunController,
    isPlaying: boolean,
  ) {
    this.isPlaying = signal(isPlaying);
  }

  get trail(): Point[] {
    const latest = Math.floor(this.frame.value / DOT_FRAMES);
    return Array.from(
      { length: Math.min(latest, MOST_DOTS) },
      (_, back) => (latest - back) * DOT_FRAMES,
    )
      .map((frame) => this.ghost.frames.value[frame]?.shapes ?? [])
      .flatMap((shapes) => (shapes.length <= MOST_SHAPES_WITH_DOTS ? shapes : []))
      .filter(({ kind, filled }) => filled || kind === 'circle');
  }

  show(frame: number): void {
    this.isPlaying.value = false;
    this.ownFrame.value = frame;
  }

  /** Gives a function that stops it. */
  start(): () => void {
    const start = computed(() => this.controller.target.value?.start);
    const stops = [
      effect(() => this.ghost.keepAheadOf(this.followsProgram.value ? this.frame.value : 0)),
      // Run starts the ghost again too.
      start.subscribe(() => {
        this.ownFrame.value = Math.min(1, this.lastOwnFrame.peek());
      }),
      effect(() => {
        void start.value;
        return this.followsProgram.value || this.isStill.value ? undefined : this.playOwnFrames();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Round and round, at the solution's own pace. */
  private playOwnFrames(): () => void {
    const frames = this.ghost.frames.peek().slice(0, this.lastOwnFrame.peek() + 1);
    const began = performance.now() - (frames[this.ownFrame.peek()]?.time ?? 0);
    const length = frames.at(-1)?.time ?? 1;
    const advance = (): void => {
      const now = (performance.now() - began) % length;
      this.ownFrame.value = Math.max(
        1,
        frames.findLastIndex(({ time }) => time <= now),
      );
      request = requestAnimationFrame(advance);
    };
    let request = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(request);
  }
}
