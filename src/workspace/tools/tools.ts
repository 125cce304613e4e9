import { batch, effect, type Signal, signal } from '@preact/signals';
import type { Program } from '../../core/program';
import type { Task } from '../../core/task';
import type { Path } from '../../core/tools';
import { hiddenSpares } from '../../runtime/checks/site-checker';
import type { Runner } from '../../runtime/runner';
import { ignoreClosed } from '../../runtime/sandbox';
import { siteResources } from '../../runtime/site-resources';
import { compileFor } from '../compile-task';
import { Inspector, toggled } from './inspector';
import { Overlay } from './overlay';
import { type Scene, sceneOf } from './scene';
import { Timeline } from './timeline';
import { type TraceRequest, TraceRunner } from './trace-runner';
import { Tracer } from './tracer';

const SLOW_MOTION = 0.2;
/** Trails reach two seconds each way. */
const TRAIL_TICKS = 120;
const GHOST_TAIL_TICKS = 30;
const FRAMES_DESCRIBED = 30;

export type ToolName = 'slow' | 'trails' | 'ghost' | 'values' | 'inspect';

/** The ways of looking into a workspace's program. One that is closed does no work. */
export class Tools {
  readonly isPanelOpen = signal(false);
  readonly isOpen: Record<ToolName, Signal<boolean>> = {
    slow: signal(false),
    trails: signal(false),
    ghost: signal(false),
    values: signal(false),
    inspect: signal(false),
  };
  readonly inspector: Inspector;
  readonly timeline: Timeline;
  readonly plotted = signal<Path[]>([]);
  /** The program as it is in the middle of a drag, which a hidden run stands in for while paused. */
  readonly sketch = signal<Program | undefined>(undefined);
  readonly scene = signal<Scene | 'waiting' | undefined>(undefined);
  private readonly spares = hiddenSpares();
  readonly trails = new Tracer(this.spares);
  readonly ghost = new Tracer(this.spares);
  private readonly solution = signal<Program | undefined>(undefined);

  static async load(runner: Runner, task: Signal<Task | undefined>): Promise<Tools> {
    await siteResources.tools();
    return new Tools(runner, task);
  }

  private constructor(
    readonly runner: Runner,
    readonly task: Signal<Task | undefined>,
  ) {
    const inspector = new Inspector(runner);
    this.inspector = inspector;
    this.timeline = new Timeline(runner, (sandbox, from) => inspector.equip(sandbox, from));
    new Overlay(this);
    runner.showing.subscribe(() => {
      inspector.plots.clear();
      this.scene.value = undefined;
    });
    task.subscribe(() => {
      this.plotted.value = [];
      inspector.select(undefined);
    });
    effect(() => this.updateWatch());
    effect(() => this.compileSolution());
    effect(() => this.trails.follow(this.trailsRequest()));
    effect(() => this.ghost.follow(this.ghostRequest()));
    runner.attend({
      prepare: (sandbox) => inspector.equip(sandbox, 0),
      hear: async (showing, { frame, inputs }) => {
        const look = await inspector.look(showing, frame);
        if (look) this.timeline.record(look, frame, inputs.length > 0);
      },
    });
  }

  toggle(name: ToolName): void {
    const isOpen = !this.isOpen[name].peek();
    this.isOpen[name].value = isOpen;
    const { playback } = this.runner;
    if (name === 'slow') playback.setSpeed(isOpen ? SLOW_MOTION : 1);
    else if (name === 'trails' && isOpen) playback.setPlaying(false);
    else if (isOpen && name !== 'ghost') void this.timeline.revisit();
  }

  /** Putting the tools away switches them all off, so that none works unseen. */
  togglePanel(): void {
    batch(() => {
      this.isPanelOpen.value = !this.isPanelOpen.peek();
      this.scene.value = undefined;
      for (const [name, isOpen] of Object.entries(this.isOpen)) {
        if (isOpen.peek()) this.toggle(name as ToolName);
      }
    });
    this.spares.dispose();
  }

  togglePlot(path: Path): void {
    this.plotted.value = toggled(this.plotted.peek(), path);
    void this.timeline.revisit();
  }

  /** Puts the canvas into words, from the shapes that a hidden run draws in the same frame. */
  async describe(): Promise<void> {
    const options = this.runner.shown?.options;
    const size = this.inspector.canvas.peek();
    if (!options || !size || this.scene.peek() === 'waiting') return;
    this.scene.value = 'waiting';
    const now = this.timeline.position.peek();
    const runner = new TraceRunner(this.spares, 'shapes');
    const request = { options, now, from: now - FRAMES_DESCRIBED, to: now };
    const findings = await runner.send(request).catch(ignoreClosed);
    runner.dismiss();
    if (this.scene.peek() === 'waiting') {
      this.scene.value = findings && sceneOf(findings.tracedFrames, size);
    }
  }

  private updateWatch(): void {
    const { values, inspect, ghost, trails } = this.isOpen;
    this.runner.playback.isFollowedClosely = inspect.value || ghost.value;
    this.inspector.open.value = values.value ? (this.inspector.open.peek() ?? []) : undefined;
    this.inspector.setWatch({
      plots: values.value ? this.plotted.value : [],
      flock: values.value,
      inspecting: inspect.value,
      marking: inspect.value || ghost.value || trails.value,
      declarations: this.task.value?.inspect,
    });
  }

  private compileSolution(): void {
    const task = this.task.value;
    this.solution.value = undefined;
    if (!task?.solution || !this.isOpen.ghost.value) return;
    void compileFor(task, task.solution.files).then((compilation) => {
      const isWanted = task === this.task.peek() && this.isOpen.ghost.peek();
      if (isWanted && 'program' in compilation) this.solution.value = compilation.program;
    });
  }

  /** The run on the stage, with perhaps another program, from `behind` ticks ago to `ahead`. */
  private requestFor(
    program: Program | undefined,
    behind: number,
    ahead: number,
  ): TraceRequest | undefined {
    const options = this.runner.showing.value?.options;
    const now = this.runner.frame.value;
    const frames = (ticks: number): number => Math.ceil(ticks * this.inspector.framesPerTick);
    if (!options) return undefined;
    return {
      options: { ...options, program: program ?? options.program },
      now,
      from: now - frames(behind),
      to: now + frames(ahead),
    };
  }

  private trailsRequest(): TraceRequest | undefined {
    const sketch = this.sketch.value;
    const reach = this.isOpen.trails.value ? TRAIL_TICKS : 0;
    if (this.runner.playback.playing.value || !(reach || sketch)) return undefined;
    const request = this.requestFor(sketch, reach, reach);
    if (!request || !sketch) return request;
    const picture = { frame: request.now, restsOn: this.timeline.frameCache.restsOn(request.now) };
    return { ...request, picture };
  }

  private ghostRequest(): TraceRequest | undefined {
    const solution = this.solution.value;
    if (!solution) return undefined;
    return this.isOpen.trails.value && !this.runner.playback.playing.value
      ? this.requestFor(solution, TRAIL_TICKS, TRAIL_TICKS)
      : this.requestFor(solution, GHOST_TAIL_TICKS, 0);
  }
}
