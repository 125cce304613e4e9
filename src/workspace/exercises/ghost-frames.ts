import { signal } from '@preact/signals';
import type { CanvasSize, RecordedFrame, Shape } from '../../core/drawing';
import type { Files } from '../../core/program';
import { solutionOf, type Task } from '../../core/task';
import type { Sandbox } from '../../runtime/sandbox';
import { hiddenRuns } from '../../runtime/site-hidden-runs';
import { compileFor } from '../compile-task';

/** How many frames are recorded at a time, and how many a ghost plays by itself. */
export const BATCH_FRAMES = 300;
/** With this many shapes recorded, the ghost goes no farther. */
const MOST_SHAPES = 100_000;

const identity = ({ kind, left, top, right, bottom, colour }: Shape): string =>
  String([kind, left, top, right, bottom, colour]);

/** What a task's solution draws, frame by frame, without the scenery that its starter has too. */
export class GhostFrames {
  readonly frames = signal<RecordedFrame[]>([]);
  private isRecording = false;
  private hasEnded = false;

  private constructor(
    private readonly run: Sandbox,
    private readonly scenery: Set<string>,
    readonly canvas: CanvasSize,
  ) {}

  /** It lasts until `signal` aborts. Rejects if what it needs cannot be fetched. */
  static async of(task: Task, signal: AbortSignal): Promise<GhostFrames> {
    const starter = await startRecording(task, task.starter, signal);
    await starter?.call('advance', 1);
    const drawn = (await starter?.call('recorded'))?.frames.flatMap(({ shapes }) => shapes) ?? [];
    starter?.dispose();
    const run = await startRecording(task, solutionOf(task) ?? [], signal);
    if (!run) throw new Error('The solution could not be compiled here.');
    await run.call('advance', BATCH_FRAMES);
    const { frames, canvas } = await run.call('recorded');
    const ghost = new GhostFrames(run, new Set(drawn.map(identity)), canvas);
    ghost.add(frames);
    return ghost;
  }

  /** The shapes that show in a frame: its own, and any that earlier frames left unwiped. */
  shapesAt(frame: number): Shape[] {
    const frames = this.frames.value;
    if (frame >= frames.length && frames.length > BATCH_FRAMES) return [];
    const played = frames.slice(
      Math.max(0, Math.min(frame, frames.length) - BATCH_FRAMES),
      frame + 1,
    );
    const wiped = played.findLastIndex(({ cleared }) => cleared);
    return played.slice(Math.max(0, wiped)).flatMap(({ shapes }) => shapes);
  }

  /** Records on, if `frame` is near the end of what there is. */
  keepAheadOf(frame: number): void {
    if (this.isRecording || this.hasEnded || frame + BATCH_FRAMES / 2 < this.frames.peek().length)
      return;
    this.isRecording = true;
    this.run
      .call('advance', BATCH_FRAMES)
      .then(() => this.run.call('recorded'))
      .then(({ frames }) => this.add(frames))
      .catch(() => undefined);
  }

  private add(frames: RecordedFrame[]): void {
    const own = frames.map((frame) => ({
      ...frame,
      shapes: frame.shapes.filter((shape) => !this.scenery.has(identity(shape))),
    }));
    const all = [...this.frames.peek(), ...own];
    const count = all.reduce((sum, { shapes }) => sum + shapes.length + 1, 0);
    this.hasEnded = frames.length < BATCH_FRAMES || count > MOST_SHAPES;
    this.isRecording = false;
    this.frames.value = all;
  }
}

/** Nothing if the files do not compile. */
async function startRecording(
  task: Task,
  files: Files,
  signal: AbortSignal,
): Promise<Sandbox | undefined> {
  const compilation = await compileFor(task, files);
  if ('problems' in compilation) return undefined;
  const run = await hiddenRuns.open(compilation.program, signal);
  const recording = { shapes: true, paint: false, watch: [], pixelRatio: 1 };
  await run.call('start', { ...compilation, assets: task.assets, seed: 1, recording });
  return run;
}
