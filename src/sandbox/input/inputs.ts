import type { RecordedInput } from '../../core/report';
import type { Clock } from '../clock';
import { type Arrival, copyOf, dispatchCopy, recordOf } from './event-record';
import { noteFocus, realFocusAt } from './focus';
import { Held } from './held';

/** Events that come without the user meaning anything by them, as when frames change places. */
const INCIDENTAL = /focus|blur|over|out|enter|leave/;

/** Begins the record of an alert being closed, as no event's does. */
const CLOSED = '!';

interface Surroundings {
  clock: Clock;
  beforeEach(): void;
  closeAlert(message: string): void;
}

/**
 * A run's input. Each event reaches the program between two ticks, and is recorded with the later
 * one. A recording plays until live input takes over from it.
 */
export class Inputs {
  /** Whether the clock was idle when the coming tick's first input arrived, if one has. */
  private foundIdle?: boolean;
  private readonly waiting: (() => void)[] = [];
  private readonly fresh: RecordedInput[] = [];
  private readonly held = new Held();
  private played = 0;
  private hasTakenOver = false;

  constructor(
    private recorded: RecordedInput[],
    private readonly run: Surroundings,
  ) {}

  /** The tick of the next recorded input that is still to come. */
  get nextTick(): number | undefined {
    return this.recorded[this.played]?.tick;
  }

  get hasLive(): boolean {
    return this.waiting.length > 0 || this.foundIdle !== undefined;
  }

  /**
   * Says whether a real event may go on to the program. If the program cannot take it `now`, a copy
   * waits for the next tick.
   */
  receive(event: Event, now: boolean): boolean {
    const takesOver = !INCIDENTAL.test(event.type);
    if (!takesOver && this.nextTick !== undefined) return false;
    const arrival = { event, target: event.target, focus: realFocusAt(event) };
    const record = recordOf(arrival);
    const isWindowBlur = event.type === 'blur' && event.target === window;
    const begin = (): void => {
      if (takesOver && !this.hasTakenOver) this.takeOver();
      // A key that is let go after the focus has left would otherwise stay down for ever.
      if (isWindowBlur) this.playAndRecord(this.held.releases('key'));
    };
    if (!now || this.waiting.length > 0) {
      this.waiting.push(() => {
        begin();
        this.playAndRecord([record]);
      });
      return false;
    }
    begin();
    this.keep(record);
    this.arrive(arrival, record);
    return true;
  }

  /** Letting go of a key, or moving a slider, must be heard even while the program is paused. */
  cannotBeMissed(event: Event): boolean {
    const { type, target } = event;
    const isControl = /^(input|change|click)$/.test(type) && target instanceof HTMLInputElement;
    return isControl || /^(input|change|blur|focus)/.test(type) || this.isRelease(event);
  }

  /** Whether it lets go of something that was pressed live. */
  isRelease(event: Event): boolean {
    return this.hasTakenOver && this.held.isReleasedBy(event);
  }

  /** A recording may end with a key down, whose release came when no run could take it. */
  releaseIfStuck(): void {
    const isStuck = !this.hasTakenOver && this.held.releases().length > 0;
    if (isStuck && this.nextTick === undefined) this.waiting.push(() => this.takeOver());
  }

  /** Has `fire` called before the next tick, as input that is not recorded. */
  script(fire: () => void): void {
    this.waiting.push(() => {
      this.foundIdle ??= this.run.clock.idle;
      fire();
    });
  }

  noteClosedAlert(message: string): void {
    if (this.nextTick === undefined) this.keep(CLOSED + message);
  }

  extendRecording(more: RecordedInput[]): void {
    this.recorded = this.recorded.concat(more);
  }

  /** What delivers each input that has still to come before the next tick. */
  *due(): Generator<() => void> {
    yield* this.waiting.splice(0);
    for (let next = this.recorded[this.played]; next && next.tick <= this.run.clock.tick + 1; ) {
      const { input } = next;
      this.played++;
      yield () => (input[0] === CLOSED ? this.run.closeAlert(input.slice(1)) : this.play(input));
      next = this.recorded[this.played];
    }
  }

  /** Gives nothing if the tick has no input, and otherwise whether that is all that it has. */
  closeTick(): { isAlone: boolean } | undefined {
    const { foundIdle } = this;
    this.foundIdle = undefined;
    return foundIdle === undefined ? undefined : { isAlone: foundIdle };
  }

  /** Live input that has not yet been told of. A tick's inputs are only ever told together. */
  take(isOver: boolean): RecordedInput[] {
    const open = isOver ? -1 : this.fresh.findIndex(({ tick }) => tick > this.run.clock.tick);
    return this.fresh.splice(0, open < 0 ? this.fresh.length : open);
  }

  private takeOver(): void {
    this.hasTakenOver = true;
    this.played = this.recorded.length;
    this.playAndRecord(this.held.releases());
  }

  private playAndRecord(records: string[]): void {
    for (const record of records) {
      this.keep(record);
      this.play(record);
    }
  }

  private keep(input: string): void {
    this.fresh.push({ tick: this.run.clock.tick + 1, input });
  }

  private play(record: string): void {
    const copy = copyOf(record);
    this.arrive(copy, record);
    dispatchCopy(copy);
  }

  private arrive(arrival: Arrival, record: string): void {
    const { event } = arrival;
    this.run.beforeEach();
    this.foundIdle ??= this.run.clock.idle;
    Object.defineProperty(event, 'timeStamp', { value: this.run.clock.now });
    this.held.note(event, record);
    noteFocus(arrival);
  }
}
