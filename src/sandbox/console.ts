import type { ConsoleLine, ConsoleTable } from '../core/report';
import { describeAll } from './describe';
import { realNow } from './real-time';

/** A program may print this many lines at once, and earns them back a few each tick. */
const BURST = 1000;
const LINES_PER_TICK = 4;

/** Takes the place of `console`, and counts what it has no room for. */
export class ConsoleCapture {
  private lines: ConsoleLine[] = [];
  private allowance = BURST;

  install(): void {
    const printer =
      (level: 'log' | 'warn' | 'error') =>
      (...values: unknown[]): void =>
        this.print(level, values);
    const log = printer('log');
    const timers = new Map<string, number>();
    const counts = new Map<string, number>();
    const timeLog = (label = 'default'): void => {
      const started = timers.get(label);
      if (started === undefined) this.print('warn', [`Timer '${label}' does not exist`]);
      else log(`${label}: ${(realNow() - started).toFixed(1)} ms`);
    };

    Object.assign(console, {
      log,
      info: log,
      debug: log,
      dir: log,
      table: log,
      warn: printer('warn'),
      error: printer('error'),
      assert: (holds: unknown, ...values: unknown[]): void => {
        if (!holds) this.print('error', ['Assertion failed:', ...values]);
      },
      count(label = 'default'): void {
        counts.set(label, (counts.get(label) ?? 0) + 1);
        log(`${label}: ${counts.get(label)}`);
      },
      time: (label = 'default'): void => void timers.set(label, realNow()),
      timeLog,
      timeEnd(label = 'default'): void {
        timeLog(label);
        timers.delete(label);
      },
    });
  }

  tick(): void {
    this.allowance = Math.min(BURST, this.allowance + LINES_PER_TICK);
  }

  take(): ConsoleLine[] {
    const { lines } = this;
    this.lines = [];
    return lines;
  }

  /** A table counts as a line for each of its rows, and is only made if there is room. */
  print(
    level: 'log' | 'warn' | 'error',
    values: unknown[],
    makeTable?: () => ConsoleTable | undefined,
  ): void {
    const last = this.lines.at(-1);
    if (this.allowance > 0) {
      const table = makeTable?.();
      this.allowance -= table?.length ?? 1;
      this.lines.push({ level, text: describeAll(values), table });
    } else if (last?.level === 'omitted') last.count++;
    else this.lines.push({ level: 'omitted', count: 1 });
  }
}
