import { mayWait, readsCanvas } from '../../core/habits';
import type { Footage, Sighting } from '../../core/look';
import { canBeRetaken, type Take } from '../../core/tools';
import type { Kit, Watcher } from '../kit';
import { mainCanvas } from '../page';
import { Recorder } from '../recorder/recorder';
import type { Run } from '../run';
import { DEAF, MUTE, setLayer } from './layer';
import { pixelsOf } from './pixels';
import { Retaker } from './retake';
import { findThings } from './things';

const MOST_THINGS = 600;
/** The visible program shares this thread, and gets a turn this often. */
const TURN_MS = 12;

/** Plays a hidden run for where things are, painting only the frames that someone will see. */
export class Takes implements Watcher {
  private take?: Take;
  private sightings: Sighting[] = [];
  private picture?: ImageData;
  private readonly ids = new Map<unknown, number>();
  private readonly objectIds = new WeakMap<object, number>();
  private lastId = 0;
  private retaker?: Retaker;
  private recorder?: Recorder;
  private readsCanvas = false;

  constructor(private readonly kit: Kit) {}

  async play(take: Take): Promise<Footage> {
    const { kit } = this;
    if (take.start) await this.start(take, take.start);
    this.take = take;
    const { run, player } = kit.current();
    run.inputs.extendRecording(take.inputs ?? []);
    this.muteIfUnseen(run, take);
    for (let turnEnds = kit.realNow() + TURN_MS; run.frame < take.to; ) {
      const before = run.frame;
      await player.advanceOne();
      if (run.frame === before) break;
      if (kit.realNow() < turnEnds) continue;
      await kit.nextTask();
      turnEnds = kit.realNow() + TURN_MS;
    }
    const isStuck = run.report().faults.some(({ kind }) => kind === 'endless');
    const stoppedEarly = take.picture && !run.halted && run.frame < take.picture.frame;
    const picture = stoppedEarly ? pixelsOf(mainCanvas()) : this.picture;
    this.picture = undefined;
    return {
      sightings: this.sightings.splice(0),
      picture,
      ending: isStuck ? 'stuck' : run.halted ? 'threw' : 'well',
      isReusable: this.retaker !== undefined && !run.halted,
    };
  }

  frameEnded(run: Run): void {
    const { take } = this;
    if (!take) return;
    const sighting = this.recorder ? shapesIn(this.recorder, run.frame) : undefined;
    if (run.frame >= take.from) this.sightings.push(sighting ?? this.thingsIn(run));
    if (run.frame === take.picture?.frame) this.picture = pixelsOf(mainCanvas());
    this.muteIfUnseen(run, take);
  }

  private async start(take: Take, options: NonNullable<Take['start']>): Promise<void> {
    const { commands, current } = this.kit;
    const { program, source, mayRetake } = options;
    this.readsCanvas = readsCanvas(program);
    this.ids.clear();
    if (source === 'shapes') {
      this.recorder = new Recorder(true);
      this.recorder.install();
    }
    if (source === 'shapes' || !mayRetake || !canBeRetaken(program)) {
      this.take = take;
      await commands.start(options);
      return;
    }
    if (!this.retaker) {
      await commands.start({ ...options, program: { ...program, scripts: [] } });
      this.retaker = new Retaker(current().run);
    }
    this.take = take;
    current().run.mayWait = mayWait(program);
    await this.retaker.start(options);
  }

  private muteIfUnseen({ frame, page }: Run, { from, picture }: Take): void {
    const next = frame + 1;
    const isPictured = picture && next >= picture.restsOn && next <= picture.frame;
    const isSeen = this.readsCanvas || isPictured || (this.recorder && next >= from);
    const willBeSeen = this.recorder || (picture && next < picture.restsOn);
    setLayer(page.context, isSeen ? undefined : willBeSeen ? MUTE : DEAF);
  }

  private thingsIn({ frame, names }: Run): Sighting {
    const things = findThings(names).slice(0, MOST_THINGS);
    const marks = new Float32Array(things.length * 4);
    things.forEach(({ identity, x, y }, index) => {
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

/** A shape's id is its place in the drawing order. */
function shapesIn(recorder: Recorder, frame: number): Sighting {
  const { shapes, cleared } = recorder.finish(frame);
  const drawn = shapes.filter(({ kind }) => kind !== 'text');
  const marks = drawn.flatMap(({ x, y, radius }, index) => [index, x, y, radius]);
  const words = shapes.flatMap(({ text }) => text ?? []);
  return { frame, marks: Float32Array.from(marks), cleared, words };
}
