import { computed, signal } from '@preact/signals';

/** What storage has refused, and is therefore held only in memory. */
export class Failures {
  /** For each item, whether it is work that someone would miss. */
  private readonly held = signal(new Map<unknown, boolean>());
  readonly any = computed(() => this.held.value.size > 0);
  readonly risksWork = computed(() => [...this.held.value.values()].includes(true));

  add(item: unknown, isWork: boolean): void {
    this.held.value = new Map(this.held.peek()).set(item, isWork);
  }

  has(item: unknown): boolean {
    return this.held.peek().has(item);
  }

  remove(item: unknown): void {
    const held = new Map(this.held.peek());
    if (held.delete(item)) this.held.value = held;
  }
}

/** This page's failures, of learners' and teachers' data alike. */
export const pageFailures = new Failures();

const askBeforeLeaving = (event: Event): void => event.preventDefault();

pageFailures.risksWork.subscribe((isAtRisk) =>
  globalThis[isAtRisk ? 'addEventListener' : 'removeEventListener']?.(
    'beforeunload',
    askBeforeLeaving,
  ),
);
