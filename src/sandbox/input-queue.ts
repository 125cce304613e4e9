import type { Input, RecordedInput } from '../core/report';

const controlOf = (input: Input): string =>
  'code' in input ? input.code : 'pointerId' in input ? String(input.pointerId) : '';

/** Keeps, for each key or pointer that is down, the input that would let go of it. */
function noteHeld(held: Map<string, Input>, input: Input): void {
  const control = controlOf(input);
  if (input.type === 'keydown') held.set(control, { ...input, type: 'keyup', repeat: false });
  else if (input.type === 'keyup' || input.type === 'pointerup') held.delete(control);
  else if ('buttons' in input && (input.type === 'pointerdown' || held.has(control))) {
    held.set(control, { ...input, type: 'pointerup', button: 0, buttons: 0 });
  }
}

/**
 * Input waiting for its tick. A recording plays until live input takes over from it. What arrives
 * live is also kept for the page, to replay later.
 */
export class InputQueue {
  private readonly waiting: Input[] = [];
  private readonly fresh: RecordedInput[] = [];
  private readonly heldLive = new Map<string, Input>();
  private readonly heldByRecording = new Map<string, Input>();
  private played = 0;

  constructor(private recorded: RecordedInput[]) {}

  get empty(): boolean {
    return this.waiting.length === 0 && this.played === this.recorded.length;
  }

  add(input: Input): void {
    const last = this.waiting.at(-1);
    const movesAgain =
      input.type === 'pointermove' &&
      last?.type === 'pointermove' &&
      last.pointerId === input.pointerId;
    if (movesAgain) this.waiting.pop();
    this.waiting.push(input);
    noteHeld(this.heldLive, input);
  }

  /** Letting go of a key, or moving a slider, must be heard even while the program is paused. */
  cannotBeMissed(input: Input): boolean {
    return input.type === 'control' || this.heldLive.get(controlOf(input))?.type === input.type;
  }

  extendRecording(more: RecordedInput[]): void {
    this.recorded = this.recorded.concat(more);
  }

  dueAt(tick: number): Input[] {
    return this.waiting.length > 0 ? this.takeOver(tick) : this.playRecording(tick);
  }

  take(): RecordedInput[] {
    return this.fresh.splice(0);
  }

  private playRecording(tick: number): Input[] {
    const due: Input[] = [];
    for (let next = this.recorded[this.played]; next && next.tick <= tick; ) {
      due.push(next.input);
      noteHeld(this.heldByRecording, next.input);
      next = this.recorded[++this.played];
    }
    return due;
  }

  private takeOver(tick: number): Input[] {
    const live = [...this.heldByRecording.values(), ...this.waiting.splice(0)];
    this.heldByRecording.clear();
    this.played = this.recorded.length;
    this.fresh.push(...live.map((input) => ({ tick, input })));
    return live;
  }
}
