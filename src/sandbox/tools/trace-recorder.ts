import { mayWait, readsCanvas } from '../../core/heuristics';
import type { TracedFrame, TraceResult } from '../../core/look';
import { canReuseSandbox, type TraceSpan } from '../../core/tools';
import { mainCanvas } from '../page';
import { Recorder } from '../recorder/recorder';
import type { Run } from '../run';
import type { ToolHost, Watcher } from '../tool-host';
import { findEntities } from './entities';
import { NO_PAINT, NO_PAINT_OR_STATE, setLayer } from './layer';
import { Observer } from './observer';
import { plainScene } from './picture/scene';
import { pixelsOf } from './pixels';
import { SandboxReuser } from './sandbox-reuser';
import { valueRows } from './values';

const MOST_ENTITIES = 600;
/** The visible program shares this thread, and gets a turn this often. */
const TURN_MS = 12;
/** A number that is being dragged passes through values that make loops endless. */
const REUSE_BUDGET_MS = 1000;

/** Plays a hidden run for where entities are, painting only the frames that someone will see. */
export class TraceRecorder implements Watcher {
  private span?: TraceSpan;
  private tracedFrames: TracedFrame[] = [];
  private preview: Pick<TraceResult, 'picture' | 'figures'> = {};
  /** Measures the frames that lead up to the picture's. */
  private observer?: Observer;
  private readonly ids = new Map<unknown, number>();
  private readonly objectIds = new WeakMap<object, number>();
  private lastId = 0;
  private reuser?: SandboxReuser;
  private recorder?: Recorder;
  private readsCanvas = false;

  constructor(private readonly host: ToolHost) {}

  async play(span: TraceSpan): Promise<TraceResult> {
    const { host } = this;
    this.observer = observerFor(span);
    if (span.start) await this.start(span, span.start);
    this.span = span;
    const { run, player } = host.current();
    run.inputs.extendRecording(span.inputs ?? []);
    this.skipPaintIfUnseen(run, span);
    for (let turnEnds = host.realNow() + TURN_MS; run.frame < span.to; ) {
      const before = run.frame;
      await player.advanceOne();
      if (run.frame === before) break;
      if (host.realNow() < turnEnds) continue;
      await host.nextTask();
      turnEnds = host.realNow() + TURN_MS;
    }
    const isStuck = run.report().faults.some(({ kind }) => kind === 'endless');
    const stoppedEarly = span.picture && !run.halted && run.frame < span.picture.frame;
    if (stoppedEarly) this.takePreview(run, span);
    const { preview } = this;
    this.preview = {};
    return {
      ...preview,
      tracedFrames: this.tracedFrames.splice(0),
      ending: isStuck ? 'stuck' : run.halted ? 'threw' : 'well',
      isReusable: this.reuser !== undefined && !run.halted,
    };
  }

  frameEnded(run: Run): void {
    const { span } = this;
    if (!span) return;
    const tracedFrame = this.recorder ? shapesIn(this.recorder, run.frame) : undefined;
    if (run.frame >= span.from) this.tracedFrames.push(tracedFrame ?? this.entitiesIn(run));
    this.observer?.frameEnded(run);
    if (run.frame === span.picture?.frame) this.takePreview(run, span);
    this.skipPaintIfUnseen(run, span);
  }

  private takePreview(run: Run, span: TraceSpan): void {
    const picture = previewPixels();
    const open = span.figures?.open;
    const rows = open && valueRows(run.names, open);
    this.preview = { picture, figures: this.observer && { rows, ...this.observer.look(run) } };
    this.observer = undefined;
  }

  private async start(span: TraceSpan, options: NonNullable<TraceSpan['start']>): Promise<void> {
    const { commands, current } = this.host;
    const { program, source, mayReuse } = options;
    this.readsCanvas = readsCanvas(program);
    this.ids.clear();
    if (source === 'shapes') {
      this.recorder = new Recorder(true);
      this.recorder.install();
    }
    if (source === 'shapes' || !mayReuse || !canReuseSandbox(program, 'classic')) {
      this.span = span;
      await commands.start(options);
      return;
    }
    if (!this.reuser) {
      await commands.start({ ...options, program: { ...program, scripts: [] } });
      this.reuser = new SandboxReuser(current().run);
    }
    this.span = span;
    current().run.mayWait = mayWait(program);
    await this.reuser.start(options, REUSE_BUDGET_MS);
  }

  private skipPaintIfUnseen({ frame, page }: Run, { from, picture }: TraceSpan): void {
    const next = frame + 1;
    const isPictured = picture && next >= picture.restsOn && next <= picture.frame;
    const isSeen = this.readsCanvas || isPictured || (this.recorder && next >= from);
    const willBeSeen = this.recorder || (picture && next < picture.restsOn);
    setLayer(page.context, isSeen ? undefined : willBeSeen ? NO_PAINT : NO_PAINT_OR_STATE);
  }

  private entitiesIn({ frame, names }: Run): TracedFrame {
    const entities = findEntities(names).slice(0, MOST_ENTITIES);
    const marks = new Float32Array(entities.length * 4);
    entities.forEach(({ identity, x, y }, index) => {
      marks[index * 4] = this.idOf(identity);
      marks[index * 4 + 1] = x;
      marks[index * 4 + 2] = y;
    });
    return { frame, marks, cleared: true, words: [] };
  }

  private idOf(identity: unknown): number {
    const ids = typeof identity === 'object' ? this.objectIds : this.ids;
    let id = ids.get(identity as object);
    if (id === undefined) {
      // A 32-bit float holds whole numbers up to this.
      id = this.lastId = (this.lastId + 1) % 2 ** 24;
      ids.set(identity as object, id);
    }
    return id;
  }
}

function observerFor({ picture, figures }: TraceSpan): Observer | undefined {
  if (!picture || !figures) return undefined;
  const observer = new Observer();
  observer.goal = picture.frame;
  observer.setWatch({ ...figures.watch, marking: false });
  observer.select(figures.selected);
  return observer;
}

/** The page lays a preview over one canvas, which would misrepresent a program with more to it. */
function previewPixels(): ImageData | undefined {
  const canvas = mainCanvas();
  return canvas && plainScene(canvas) ? pixelsOf(canvas) : undefined;
}

/** A shape's id is its place in the drawing order. */
function shapesIn(recorder: Recorder, frame: number): TracedFrame {
  const { shapes, cleared } = recorder.finish(frame);
  const drawn = shapes.filter(({ kind }) => kind !== 'text');
  const marks = drawn.flatMap(({ x, y, radius }, index) => [index, x, y, radius]);
  const words = shapes.flatMap(({ text }) => text ?? []);
  return { frame, marks: Float32Array.from(marks), cleared, words };
}
