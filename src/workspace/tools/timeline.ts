import { batch, computed, signal } from '@preact/signals';
import type { StartOptions } from '../../core/commands';
import { CACHED_FRAMES } from '../../core/draw-log-format';
import type { Look } from '../../core/look';
import type { ActiveRun } from '../../runtime/active-run';
import { catchUp } from '../../runtime/replay/catch-up';
import { FrameCache } from '../../runtime/replay/frame-cache';
import type { Runner } from '../../runtime/runner';
import { ignoreClosed, type Sandbox } from '../../runtime/sandbox';

/** A replay waits for the timeline's handle to rest this long. */
const REST_MS = 90;
const SHOW_PROGRESS_AFTER_MS = 200;
const LONGEST_EDIT_MS = 1000;
/** By now a replay's pace is known well enough to give up on a hopeless one. */
const PACE_KNOWN_MS = 250;
const NOTICE_MS = 6000;

/** Readies a sandbox for the tools, to be filmed from the given frame on. */
export type Equip = (sandbox: Sandbox, cacheFrom: number) => void;

/** Moves a run about in time. Going back is a replay: the same seed and input in a new sandbox. */
export class Timeline {
  readonly frameCache = new FrameCache();
  /** The frame that the learner has chosen, until the program has got there. */
  readonly wanted = signal<number | undefined>(undefined);
  readonly position = computed(() => this.wanted.value ?? this.runner.frame.value);
  /** Frames to go from wherever the program comes to rest. Until then, `position` lags behind it. */
  private readonly steps = signal<number | undefined>(undefined);
  readonly isBusy = computed(() => (this.wanted.value ?? this.steps.value) !== undefined);
  /** The latest frame that has been played. */
  readonly end = signal(0);
  readonly start = computed(() => Math.max(0, this.end.value - CACHED_FRAMES));
  /** From 0 to 1, during a replay that is long enough to notice. */
  readonly progress = signal<number | undefined>(undefined);
  /** True for a while after an edit could not keep its frame. */
  readonly restarted = signal(false);
  private seeks = 0;
  private editing: Promise<unknown> = Promise.resolve();
  private noticeTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly runner: Runner,
    private readonly equip: Equip,
  ) {
    runner.showing.subscribe((showing) => {
      if (showing?.isRewind) return;
      this.frameCache.clear();
      this.end.value = showing ? runner.frame.peek() : 0;
    });
    runner.frame.subscribe((frame) => {
      this.end.value = Math.max(this.end.peek(), frame);
    });
  }

  /** For a handle that is being dragged. */
  scrub(frame: number): Promise<void> {
    this.runner.playback.setPlaying(false);
    this.want(frame);
    return this.travel(REST_MS, false);
  }

  step(frames: number): Promise<void> {
    this.runner.playback.setPlaying(false);
    this.wantMore(frames);
    return this.travel(0, false);
  }

  /** Comes to this frame again, for a tool that has just opened and missed the frames before it. */
  async revisit(): Promise<void> {
    if (this.runner.playback.playing.peek()) return;
    this.wantMore(0);
    await this.travel(0, true);
  }

  /** Gives up a replay, and stays where the program is. */
  cancel(): void {
    this.seeks++;
    this.runner.supersede();
    this.arrive();
    this.runner.playback.release();
  }

  /** Takes in the frames up to `frame`. New input in them has made another future. */
  record({ cachedFrames, images }: Look, frame: number, hasNewInput: boolean): void {
    if (hasNewInput) {
      this.frameCache.cutFrom(cachedFrames[0]?.frame ?? frame + 1);
      this.end.value = frame;
    }
    this.frameCache.add(cachedFrames, images);
  }

  /** Brings new code to the frame that the old code is at. */
  edit(options: StartOptions): Promise<unknown> {
    this.editing = this.replayEdit(options);
    return this.editing;
  }

  private async replayEdit(options: StartOptions): Promise<unknown> {
    const { runner } = this;
    const old = runner.shown;
    if (!old?.isGood || old.options.seed !== options.seed) return runner.run(options);
    const [wanted, steps] = [this.wanted.peek(), this.steps.peek()];
    const isCurrent = runner.supersede();
    await runner.playback.hold();
    if (!isCurrent()) return undefined;
    const goal = wanted ?? this.after(runner.frame.peek(), steps);
    if (goal === 0) return runner.run(options);

    const replayed = { ...old.options, ...options };
    const isInTime = (frame: number, ms: number): boolean =>
      ms < PACE_KNOWN_MS || (ms < LONGEST_EDIT_MS && (ms * goal) / frame < 2 * LONGEST_EDIT_MS);
    const outcome = await runner.run(replayed, {
      isRewind: false,
      begin: async (sandbox) => {
        this.equip(sandbox, goal - CACHED_FRAMES);
        await sandbox.call('start', replayed);
        return catchUp(sandbox, goal, isInTime);
      },
    });
    if (outcome !== 'givenUp') return outcome;
    this.announceRestart();
    return runner.run(options);
  }

  private want(frame: number | undefined): void {
    batch(() => {
      this.wanted.value = frame;
      this.steps.value = undefined;
    });
  }

  private wantMore(frames: number): void {
    const wanted = this.wanted.peek();
    if (wanted === undefined) this.steps.value = (this.steps.peek() ?? 0) + frames;
    else this.want(this.after(wanted, frames));
  }

  private after(frame: number, steps = 0): number {
    return Math.max(Math.min(frame, this.start.peek()), frame + steps);
  }

  /** Takes the program to the frame that is wanted, unless a later call takes over. */
  private async travel(delayMs: number, afresh: boolean): Promise<void> {
    const { runner } = this;
    const seek = ++this.seeks;
    await Promise.allSettled([this.editing, runner.launch]);
    if (seek !== this.seeks) return;
    const isCurrent = runner.supersede();
    const rest = delayMs > 0 && new Promise((resolve) => setTimeout(resolve, delayMs));
    await Promise.all([runner.playback.hold(), rest]);
    const { shown } = runner;
    if (shown && isCurrent() && seek === this.seeks) {
      const frame = this.wanted.peek() ?? this.after(runner.frame.peek(), this.steps.peek());
      this.want(frame);
      const goesBack = afresh || frame < runner.frame.peek();
      await (goesBack ? this.rewind(shown, frame) : this.windOn(shown, frame, isCurrent));
    }
    if (seek === this.seeks) this.arrive();
  }

  private async rewind({ options }: ActiveRun, goal: number): Promise<void> {
    await this.runner.run(options, {
      isRewind: true,
      begin: async (sandbox) => {
        // Filming starts with a still, and the tools want this frame's tape.
        this.equip(sandbox, goal - 1);
        await sandbox.call('start', options);
        return catchUp(sandbox, goal, this.showProgress(0, goal));
      },
    });
  }

  private async windOn(
    { sandbox }: ActiveRun,
    goal: number,
    isCurrent: () => boolean,
  ): Promise<void> {
    const { playback, frame } = this.runner;
    const goesOn = this.showProgress(frame.peek(), goal);
    await catchUp(sandbox, goal, (...news) => isCurrent() && goesOn(...news)).catch(ignoreClosed);
    if (isCurrent()) await playback.refresh();
    if (isCurrent()) playback.release();
  }

  private showProgress(from: number, goal: number): (frame: number, ms: number) => true {
    return (frame, ms) => {
      if (ms > SHOW_PROGRESS_AFTER_MS) this.progress.value = (frame - from) / (goal - from);
      return true;
    };
  }

  private arrive(): void {
    batch(() => {
      this.want(undefined);
      this.progress.value = undefined;
    });
  }

  private announceRestart(): void {
    this.restarted.value = true;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => {
      this.restarted.value = false;
    }, NOTICE_MS);
  }
}
