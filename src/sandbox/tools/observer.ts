import type { Point } from '../../core/drawing';
import type { DrawLog, Look, Selection, Viewpoint } from '../../core/look';
import { p5MajorOf } from '../../core/program';
import { keyOf, type Path, PLOT_FRAMES, type Watch } from '../../core/tools';
import { mainCanvas } from '../page';
import type { Run } from '../run';
import type { Watcher } from '../tool-host';
import { Declarations } from './declarations';
import { findEntities, pathOf } from './entities';
import { isMoving, type Mover, measureFlock, withMotion } from './motion';
import { fieldRows, valueAt } from './values';
import { viewpointOf } from './viewpoint';

/** How far from an entity a click may land, in pixels. */
const REACH = 40;
/** What stands still counts as this much farther away, so that a trail's dots do not win. */
const STILLNESS_PENALTY = 25;
/** Acceleration needs a velocity in the frame before, and that may need two frames before it. */
const FRAMES_FOR_MOTION = 4;

type Choice = Point | Path | 'next';

/** Measures what the open tools ask for, and follows the selected entity. */
export class Observer implements Watcher {
  /** Where a replay is going. Frames long before it are not measured. */
  goal = 0;
  private watch: Watch = { plots: [], flock: false, inspecting: false, marking: false };
  private declarations?: Declarations;
  private movers: Mover[] = [];
  private measuredFrame = -1;
  private samples: Look['samples'] = [];
  private choice?: Choice;
  private selected?: { identity: unknown };
  private viewpoint?: Viewpoint;

  setWatch(watch: Watch): void {
    if (watch.declarations !== this.watch.declarations) {
      this.declarations = watch.declarations ? new Declarations(watch.declarations) : undefined;
    }
    this.watch = watch;
  }

  /** Takes effect at the next look, when a replay will have reached its frame. */
  select(choice?: Choice): void {
    this.choice = choice;
    if (!choice) this.selected = undefined;
  }

  frameEnded(run: Run): void {
    const { plots, flock, inspecting } = this.watch;
    const { frame, names } = run;
    const framesToGo = this.goal - frame;
    if (framesToGo > PLOT_FRAMES) return;
    if (flock || (inspecting && framesToGo < FRAMES_FOR_MOTION)) this.measure(run);
    const values = [
      ...plots.map((path) => [keyOf(path), valueAt(names, path)] as const),
      ...Object.entries((flock && measureFlock(this.movers)) || {}),
    ];
    for (const [plot, value] of values) {
      if (Number.isFinite(value)) this.samples.push({ plot, frame, value: Number(value) });
    }
  }

  look(run: Run, drawLog?: DrawLog): Pick<Look, 'samples' | 'selection' | 'viewpoint'> {
    const selection = this.watch.inspecting ? this.selection(run) : undefined;
    if (this.watch.marking) this.viewpoint = this.findViewpoint(run, drawLog) ?? this.viewpoint;
    return { samples: this.samples.splice(0), selection, viewpoint: this.viewpoint };
  }

  private findViewpoint(run: Run, drawLog?: DrawLog): Viewpoint | undefined {
    const canvas = mainCanvas();
    if (!canvas) return undefined;
    const { width, height, clientWidth, clientHeight } = canvas;
    // p5's WEBGL mode has its origin in the middle.
    if (p5MajorOf(run.options.program) && !run.page.context) {
      return [1, 0, 0, 1, clientWidth / 2, clientHeight / 2];
    }
    this.measure(run);
    const onScreen = new DOMMatrix().scale(clientWidth / width, clientHeight / height);
    return drawLog && viewpointOf(drawLog, this.movers, onScreen);
  }

  private measure({ frame, names }: Run): void {
    if (frame === this.measuredFrame) return;
    const before = frame === this.measuredFrame + 1 ? this.movers : [];
    this.movers = withMotion(findEntities(names), before);
    this.measuredFrame = frame;
  }

  private selection(run: Run): Selection | undefined {
    this.measure(run);
    if (this.choice) this.selected = this.choose(this.choice);
    this.choice = undefined;
    const { selected } = this;
    const mover = selected && this.movers.find(({ identity }) => identity === selected.identity);
    if (!mover) return undefined;
    const { x, y, velocity, acceleration, foundAt } = mover;
    return {
      path: pathOf(foundAt),
      position: { x, y },
      velocity,
      acceleration,
      fields: fieldRows(foundAt.value),
      ...(this.declarations?.about(foundAt.value, run) ?? { forces: [] }),
    };
  }

  private choose(choice: Choice): Mover | undefined {
    const { movers, selected } = this;
    if (Array.isArray(choice)) {
      return movers.find(({ foundAt }) => keyOf(pathOf(foundAt)) === keyOf(choice));
    }
    if (choice === 'next') {
      const round = movers.some(isMoving) ? movers.filter(isMoving) : movers;
      const index = round.findIndex(({ identity }) => identity === selected?.identity);
      return round[(index + 1) % round.length];
    }
    const gap = (mover: Mover): number =>
      Math.hypot(mover.x - choice.x, mover.y - choice.y) +
      (isMoving(mover) ? 0 : STILLNESS_PENALTY);
    return movers.filter((mover) => gap(mover) <= REACH).sort((a, b) => gap(a) - gap(b))[0];
  }
}
