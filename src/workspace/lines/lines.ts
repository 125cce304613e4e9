import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Point } from '../../core/drawing';
import type { LogRequest, Step } from '../../core/line-log';
import { EARLY_FRAME, type LinePosition } from '../../core/line-sites';
import { sameFiles } from '../../core/program';
import { keyOf, type Path } from '../../core/tools';
import { Latest } from '../../runtime/abort';
import { ignoreClosed } from '../../runtime/sandbox';
import type { Tools } from '../tools/tools';
import type { Workspace } from '../workspace';
import { FrameLogger } from './frame-logger';
import type { LoggedFrame } from './logged-frame';
import { type Obstacle, type ShownFrame, shownFrame } from './shown-frame';
import { scopeToShow, traceTable } from './trace-table';

/** How many statements a stretch of a long frame keeps before the one that was asked for. */
const KEPT_BEFORE = 3000;
const PATIENCE_MS = 2000;
/** An early frame is quick to play again, so the rest of a long one is counted only when needed. */
const FIRST_LOOK_MS = 100;
/** The replay to a later frame may be worth skipping. */
const LATE_FRAME = 120;

/** A logged frame, with the run that it is about. */
interface Logged {
  about: ShownFrame;
  frame: LoggedFrame;
  request: LogRequest;
}

export type Way = 'previous' | 'next' | 'over' | 'nextTurn' | 'nextShape';

/** Which statement of which frame is being looked at. It lasts while its panel is open. */
export class Lines {
  readonly workspace: Workspace;
  readonly logger = new FrameLogger();
  readonly shown = computed(() => shownFrame(this.workspace, this.tools.hasTime.value));
  /** From 0 to 1 while a frame is being logged. */
  readonly progress = signal<number | undefined>(undefined);
  readonly hasFailed = signal(false);
  private readonly latest = signal<Logged | undefined>(undefined);
  /** The last log outlasts the wait for the next, but never the code that it is about. */
  readonly logged = computed(() => {
    const [latest, shown] = [this.latest.value, this.shown.value];
    const isOfUse = typeof shown !== 'string' || shown === 'waiting';
    return isOfUse && latest && sameFiles(latest.about.files, this.workspace.files.value)
      ? latest
      : undefined;
  });
  readonly isBusy = computed(
    () => this.progress.value !== undefined || this.shown.value === 'waiting',
  );
  /** A frame to look into in place of the one that is showing. */
  private readonly otherFrame = signal<number | undefined>(undefined);
  /** The frames to choose from, and the chosen one. An early one is offered while a late one is awaited. */
  readonly frames = computed(() => {
    const [logged, shown] = [this.logged.value, this.shown.value];
    if (logged) {
      const chosen = logged.frame.request.frame;
      return { chosen, all: [...new Set([0, chosen, logged.about.frame])] };
    }
    if (typeof shown === 'string' || shown.frame <= LATE_FRAME) return undefined;
    return { chosen: this.otherFrame.value ?? shown.frame, all: [0, EARLY_FRAME, shown.frame] };
  });
  private readonly count = signal(0);
  readonly step = computed(() => this.logged.value?.frame.stepAt(this.count.value));
  /** The site of the loop or function whose table the learner has chosen. */
  readonly chosenTable = signal<number | undefined>(undefined);
  private readonly tableScope = computed(() => {
    const [frame, step] = [this.logged.value?.frame, this.step.value];
    if (!frame || !step) return undefined;
    const isChosen = (scope: number): boolean =>
      frame.scopes[scope]?.site === this.chosenTable.value;
    return frame.scopesRound(step).find(isChosen) ?? scopeToShow(frame, step);
  });
  readonly table = computed(() => {
    const [frame, scope] = [this.logged.value?.frame, this.tableScope.value];
    return frame && scope !== undefined ? traceTable(frame, scope) : undefined;
  });
  /** The line to run to. It follows the caret. */
  readonly chosenLine = signal(1);
  /** A line that was asked for, and does not run in this frame. */
  readonly missedLine = signal<number | undefined>(undefined);
  private readonly subjectKey = computed(() => {
    const { isOpen, inspector } = this.tools;
    const path = isOpen.inspect.value ? inspector.selection.value?.path : undefined;
    return path?.length ? keyOf(path) : undefined;
  });
  private readonly logging = new Latest();
  private asked?: { about: ShownFrame; request: LogRequest };
  private readonly stops: (() => void)[];

  constructor(readonly tools: Tools) {
    this.workspace = tools.workspace;
    this.stops = [
      tools.linesOpenAt.subscribe((position) => position && this.open(position)),
      effect(() => {
        const shown = this.shown.value;
        for (const cause of [this.otherFrame, this.count, this.subjectKey, this.latest]) {
          void cause.value;
        }
        untracked(() => (typeof shown === 'string' ? this.wait(shown) : this.follow(shown)));
      }),
    ];
  }

  /** Whether a move leads anywhere or, in a frame that is still to be counted, may do. */
  canMove(way: Way): boolean {
    const [frame, step] = [this.logged.value?.frame, this.step.value];
    if (step && frame?.[way](step) !== undefined) return true;
    return this.uncounted ? way !== 'previous' : this.leadsToNextFrame(way);
  }

  /** Moves by one of the ways through a frame. */
  go(way: (frame: LoggedFrame, step: Step) => number | undefined): boolean {
    const [frame, step] = [this.logged.peek()?.frame, this.step.peek()];
    if (this.isBusy.peek()) return true;
    const count = frame && step && way(frame, step);
    if (count !== undefined) this.goTo(count);
    return count !== undefined;
  }

  goTo(count: number): void {
    batch(() => {
      this.missedLine.value = undefined;
      this.count.value = count;
    });
  }

  async move(way: Way): Promise<void> {
    if (way !== 'next' && way !== 'previous') await this.countToEnd();
    if (this.go((frame, step) => frame[way](step)) || !this.leadsToNextFrame(way)) return;
    const other = this.otherFrame.peek();
    if (other === undefined) this.tools.controller.step(1);
    else this.showFrame(other + 1);
  }

  async runTo(line: number): Promise<void> {
    const file = this.workspace.activeFile.peek();
    this.chosenLine.value = line;
    await this.countToEnd();
    if (!this.go((frame, step) => frame.visitTo(file, line, step))) this.missedLine.value = line;
  }

  /** `share` is a point on the canvas, as shares of its sides. */
  async goToShapeAt(share: Point): Promise<void> {
    await this.countToEnd();
    if (this.isBusy.peek()) return;
    const count = await this.logger.shapeAt(share, this.count.peek()).catch(ignoreClosed);
    if (count !== undefined) this.goTo(count);
  }

  /** With no frame, goes back to the one that is showing. */
  showFrame(frame?: number, count = 0): void {
    const shown = this.shown.peek();
    batch(() => {
      const isShown = typeof shown !== 'string' && shown.frame === frame;
      this.otherFrame.value = isShown ? undefined : frame;
      this.goTo(count);
    });
  }

  retry(): void {
    const shown = this.shown.peek();
    this.asked = undefined;
    if (typeof shown !== 'string') this.follow(shown);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.stopLogging();
  }

  /** Next line and Step over go on from a frame's last line to the next frame's first. */
  private leadsToNextFrame(way: Way): boolean {
    const logged = this.logged.value;
    const goesOn = logged?.frame.log.ending === 'well' && !logged.about.unrepeatable;
    return goesOn && this.tools.hasTime.value && (way === 'next' || way === 'over');
  }

  /** The log, if it is only a first look at a frame that goes on. */
  private get uncounted(): Logged | undefined {
    const logged = this.logged.value;
    const isFirstLook = logged?.request.patienceMs === FIRST_LOOK_MS;
    return isFirstLook && logged.frame.log.ending === 'givenUp' ? logged : undefined;
  }

  private async countToEnd(): Promise<void> {
    const { uncounted } = this;
    if (!uncounted || this.isBusy.peek()) return;
    await this.log(uncounted.about, { ...uncounted.request, patienceMs: PATIENCE_MS });
  }

  private open({ frame, count }: LinePosition): void {
    this.tools.linesOpenAt.value = undefined;
    this.asked = undefined;
    this.showFrame(frame, count);
  }

  private wait(obstacle: Obstacle): void {
    if (obstacle === 'waiting') return;
    this.stopLogging();
    this.latest.value = undefined;
    this.hasFailed.value = false;
    if (obstacle === 'playing') this.showFrame();
    this.asked = undefined;
  }

  private stopLogging(): void {
    this.logging.cancel();
    this.logger.close();
    this.progress.value = undefined;
  }

  /** Logs the frame, unless the log that was last asked for holds what is wanted. */
  private follow(about: ShownFrame): void {
    const { asked } = this;
    const hasMoved =
      asked && (asked.about.frame !== about.frame || asked.about.start !== about.start);
    if (hasMoved) this.showFrame();
    const request = this.requestFor(about);
    const isSame =
      asked?.about.options === about.options &&
      asked.request.frame === request.frame &&
      String(asked.request.subject) === String(request.subject);
    const frame = this.latest.peek()?.frame;
    const isUnderWay = this.progress.peek() !== undefined || this.hasFailed.peek();
    if (
      isSame &&
      (isUnderWay || frame?.holds(this.count.peek()) || frame?.request.from === request.from)
    ) {
      this.asked = { ...asked, about };
    } else void this.log(about, isSame || !request.subject ? request : { ...request, from: 0 });
  }

  private requestFor(about: ShownFrame): LogRequest {
    const { frameCache, controller } = this.tools;
    const other = about.unrepeatable ? undefined : this.otherFrame.peek();
    const frame = other ?? about.frame;
    const key = other === undefined ? this.subjectKey.peek() : undefined;
    const isEndless = about.failure?.kind === 'endless' && about.failure.frame === frame;
    const isFirstLook =
      frame > 0 && frame <= EARLY_FRAME && this.count.peek() === 0 && !about.failure && !key;
    const patienceMs = isFirstLook ? FIRST_LOOK_MS : PATIENCE_MS;
    return {
      frame,
      from: Math.max(0, Math.floor(this.count.peek()) - KEPT_BEFORE),
      paintsFrom: controller.shown.stale.peek() ? 0 : frameCache.restsOn(frame - 1),
      patienceMs: isEndless ? 0 : patienceMs,
      subject: key ? (JSON.parse(key) as Path) : undefined,
    };
  }

  private async log(about: ShownFrame, request: LogRequest): Promise<void> {
    const signal = this.logging.begin();
    const show = (share: number): void => {
      this.progress.value = share;
    };
    this.asked = { about, request };
    this.hasFailed.value = false;
    show(0);
    const frame = await this.logger.log(about, request, signal, show).catch((error: unknown) => {
      if (!signal.aborted) console.error(error);
    });
    if (signal.aborted) return;
    batch(() => {
      this.progress.value = undefined;
      this.hasFailed.value = !frame;
      this.latest.value = frame ? { about, frame, request } : undefined;
    });
  }
}
