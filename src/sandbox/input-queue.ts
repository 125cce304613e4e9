import type { Input, RecordedInput } from '../protocol/report';

/** Input waiting for its tick. What arrives live is also kept for the page, to replay later. */
export class InputQueue {
  private readonly waiting: Input[] = [];
  private readonly fresh: RecordedInput[] = [];
  private played = 0;

  constructor(private readonly recorded: RecordedInput[]) {}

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
  }

  dueAt(tick: number): Input[] {
    const due: Input[] = [];
    for (let next = this.recorded[this.played]; next && next.tick <= tick; ) {
      due.push(next.input);
      next = this.recorded[++this.played];
    }
    const live = this.waiting.splice(0);
    this.fresh.push(...live.map((input) => ({ tick, input })));
    return [...due, ...live];
  }

  take(): RecordedInput[] {
    return this.fresh.splice(0);
  }
}
