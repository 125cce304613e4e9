import { signal } from '@preact/signals';
import type { ConsoleLine } from '../../core/report';

const KEPT_LINES = 1000;

export type NumberedLine = ConsoleLine & { id: number };

/** The latest lines that a run has printed, and a count of the ones before them. */
export class ConsoleLog {
  readonly lines = signal<NumberedLine[]>([]);
  readonly earlier = signal(0);
  private lastId = 0;

  clear(): void {
    this.lines.value = [];
    this.earlier.value = 0;
  }

  add(fresh: ConsoleLine[]): void {
    if (fresh.length === 0) return;
    const lines = [...this.lines.value, ...fresh.map((line) => ({ ...line, id: ++this.lastId }))];
    for (const line of lines.splice(0, lines.length - KEPT_LINES)) {
      this.earlier.value += line.level === 'omitted' ? line.count : 1;
    }
    this.lines.value = lines;
  }
}
