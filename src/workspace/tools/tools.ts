import { batch, effect, type Signal, signal } from '@preact/signals';
import type { Program } from '../../core/program';
import type { Task } from '../../core/task';
import type { Path } from '../../core/tools';
import { hiddenSpares } from '../../runtime/checks/site-checker';
import type { Runner } from '../../runtime/runner';
import { ignoreClosed } from '../../runtime/sandbox';
import { siteResources } from '../../runtime/site-resources';
import { compileFor } from '../compile-task';
import { Lens, toggled } from './lens';
import { Overlay } from './overlay';
import { type Scene, sceneOf } from './scene';
import { type Errand, Scout } from './scout';
import { Timeline } from './timeline';
import { Tracer } from './tracer';

const SLOW_MOTION = 0.2;
/** Trails reach two seconds each way. */
const TRAIL_TICKS = 120;
const GHOST_TAIL_TICKS = 30;
const FRAMES_DESCRIBED = 30;

export type ToolName = 'slow' | 'trails' | 'ghost' | 'values' | 'inspect';

/** The ways of looking into a workspace's program. One that is closed does no work. */
export class Tools {
  readonly isShelfOpen = signal(false);
  readonly isOpen: Record<ToolName, Signal<boolean>> = {
    slow: signal(false),
    trails: signal(false),
    ghost: signal(false),
    values: signal(false),
    inspect: signal(false),
  };
  readonly lens: Lens;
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
    const lens = new Lens(runner);
    this.lens = lens;
    this.timeline = new Timeline(runner, (sandbox, from) => lens.equip(sandbox, from));
    new Overlay(this);
    runner.showing.subscribe(() => {
      lens.plots.clear();
      this.scene.value = undefined;
    });
    task.subscribe(() => {
      this.plotted.value = [];
      lens.select(undefined);
    });
    effect(() => this.updateWatch());
    effect(() => this.compileSolution());
    effect(() => this.trails.follow(this.trailsErrand()));
    effect(() => this.ghost.follow(this.ghostErrand()));
    runner.attend({
      prepare: (sandbox) => lens.equip(sandbox, 0),
      hear: async (showing, { frame, inputs }) => {
        const look = await lens.look(showing, frame);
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
  toggleShelf(): void {
    batch(() => {
      this.isShelfOpen.value = !this.isShelfOpen.peek();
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
    const size = this.lens.canvas.peek();
    if (!options || !size || this.scene.peek() === 'waiting') return;
    this.scene.value = 'waiting';
    const now = this.timeline.position.peek();
    const scout = new Scout(this.spares, 'shapes');
    const errand = { options, now, from: now - FRAMES_DESCRIBED, to: now };
    const findings = await scout.send(errand).catch(ignoreClosed);
    scout.dismiss();
    if (this.scene.peek() === 'waiting') {
      this.scene.value = findings && sceneOf(findings.sightings, size);
    }
  }

  private updateWatch(): void {
    const { values, inspect, ghost, trails } = this.isOpen;
    this.runner.playback.isFollowedClosely = inspect.value || ghost.value;
    this.lens.open.value = values.value ? (this.lens.open.peek() ?? []) : undefined;
    this.lens.setWatch({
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
  private errandFor(
    program: Program | undefined,
    behind: number,
    ahead: number,
  ): Errand | undefined {
    const options = this.runner.showing.value?.options;
    const now = this.runner.frame.value;
    const frames = (ticks: number): number => Math.ceil(ticks * this.lens.framesPerTick);
    if (!options) return undefined;
    return {
      options: { ...options, program: program ?? options.program },
      now,
      from: now - frames(behind),
      to: now + frames(ahead),
    };
  }

  private trailsErrand(): Errand | undefined {
    const sketch = this.sketch.value;
    const reach = this.isOpen.trails.value ? TRAIL_TICKS : 0;
    if (this.runner.playback.playing.value || !(reach || sketch)) return undefined;
    const errand = this.errandFor(sketch, reach, reach);
    if (!errand || !sketch) return errand;
    const picture = { frame: errand.now, restsOn: this.timeline.film.restsOn(errand.now) };
    return { ...errand, picture };
  }

  private ghostErrand(): Errand | undefined {
    const solution = this.solution.value;
    if (!solution) return undefined;
    return this.isOpen.trails.value && !this.runner.playback.playing.value
      ? this.errandFor(solution, TRAIL_TICKS, TRAIL_TICKS)
      : this.errandFor(solution, GHOST_TAIL_TICKS, 0);
  }
}
