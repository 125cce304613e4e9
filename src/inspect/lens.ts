import { batch, signal } from '@preact/signals';
import type { Point } from '../protocol/drawing';
import { type Look, lookSchema, type Row, type Selection } from '../protocol/look';
import { keyOf, type Path, type Watch } from '../protocol/tools';
import type { Runner } from '../runner/runner';
import { ignoreClosed, type Sandbox } from '../runner/sandbox';
import type { Showing } from '../runner/showing';
import { Plots } from './plots';

/** Numbers that change more often than this cannot be read. */
const VALUES_EVERY_MS = 90;

/** Looks into the program on the stage, for whichever tools are open. */
export class Lens {
  readonly plots = new Plots();
  readonly canvas = signal<Look['canvas'] | undefined>(undefined);
  readonly rows = signal<Row[]>([]);
  readonly selection = signal<Selection | undefined>(undefined);
  /** The paths that are unfolded, or nothing while the values are not shown. */
  readonly open = signal<Path[] | undefined>(undefined);
  /** Less than 1 for a program with a slow timer. */
  framesPerTick = 1;
  private watch: Watch = { plots: [], flock: false, inspecting: false };
  private selected?: Path;
  private valuesReadAt = 0;
  private readonly equipped = new WeakSet<Sandbox>();

  constructor(private readonly runner: Runner) {}

  /** The sandbox has been sent the tools. It answers in order, so nothing need wait for this. */
  equip(sandbox: Sandbox, filmFrom: number): void {
    this.equipped.add(sandbox);
    Promise.all([
      sandbox.call('film', filmFrom),
      sandbox.call('watch', this.watch),
      sandbox.call('select', this.selected),
    ]).catch(ignoreClosed);
  }

  /** Gives nothing if the program has left the stage, or its answer makes no sense. */
  async look(showing: Showing, frame: number): Promise<Look | undefined> {
    const { sandbox } = showing;
    // A page's first program is running before the tools arrive.
    await sandbox.loadTools();
    if (!this.equipped.has(sandbox)) this.equip(sandbox, 0);
    const isDue = performance.now() - this.valuesReadAt > VALUES_EVERY_MS;
    const readsValues = isDue || !this.runner.playback.playing.peek();
    if (readsValues) this.valuesReadAt = performance.now();
    const answer = await sandbox.call('look', readsValues ? this.open.peek() : undefined);
    const { data: look } = lookSchema.safeParse(answer);
    if (!look || showing !== this.runner.shown) return undefined;

    if (frame > 0 && look.tick > 0) this.framesPerTick = Math.min(1, frame / look.tick);
    this.selected = look.selection?.path ?? this.selected;
    batch(() => {
      const hasMoved = JSON.stringify(look.canvas) !== JSON.stringify(this.canvas.peek());
      if (hasMoved) this.canvas.value = look.canvas;
      if (look.rows) this.rows.value = look.rows;
      this.selection.value = look.selection;
      this.plots.add(look.samples);
    });
    return look;
  }

  setWatch(watch: Watch): void {
    this.watch = watch;
    if (!watch.inspecting) this.selected = undefined;
    this.tell((sandbox) => sandbox.call('watch', watch));
  }

  select(choice: Point | 'next' | undefined): void {
    this.selected = undefined;
    this.tell((sandbox) => sandbox.call('select', choice));
  }

  toggleOpen(path: Path): void {
    this.open.value = toggled(this.open.peek() ?? [], path);
    void this.runner.playback.refresh();
  }

  private tell(message: (sandbox: Sandbox) => Promise<void>): void {
    const sandbox = this.runner.shown?.sandbox;
    if (!sandbox || !this.equipped.has(sandbox)) return;
    message(sandbox).then(() => this.runner.playback.refresh(), ignoreClosed);
  }
}

export function toggled(paths: Path[], path: Path): Path[] {
  const others = paths.filter((each) => keyOf(each) !== keyOf(path));
  return others.length < paths.length ? others : [...paths, path];
}
