import { signal } from '@preact/signals';
import { charactersIn, LOCAL, MOST_STORED } from '../../core/effect-limits';
import type { Task } from '../../core/task';
import type { StoredItems } from '../../core/work';
import type { Start, Target } from '../run/wanted';
import type { WorkStore } from '../saved-work/store';
import type { Workspace } from '../workspace';

export interface Change {
  key: string;
  /** `null` removes the item. */
  value: string | null;
}

/** Keeps what programs put in `localStorage`, each with its task's work. */
export class ProgramStorage {
  /** What was last cleared, and the start that followed. It can be had back while that lasts. */
  readonly cleared = signal<{ items: StoredItems; start?: Start } | undefined>(undefined);
  /** Their programs still hold what has been cleared or brought back since, and would store it. */
  private readonly outdated = new WeakSet<Start>();

  constructor(private readonly store: WorkStore) {}

  itemsOf({ key }: Task): StoredItems {
    return this.store.latest(key).value?.storage ?? [];
  }

  atStart(task: Task): Record<string, string> {
    return Object.fromEntries(this.itemsOf(task).map(([key, value]) => [LOCAL + key, value]));
  }

  /** Changes only these items, so that two windows keep each other's. */
  keep({ revision: { task }, start }: Target, changes: Change[]): void {
    if (changes.length === 0 || this.outdated.has(start)) return;
    const before = this.itemsOf(task);
    const items = new Map(before);
    const fresh = changes.filter(({ key, value }) => (items.get(key) ?? null) !== value);
    for (const { key, value } of fresh) {
      if (value === null) items.delete(key);
      else items.set(key, value);
    }
    // The sandbox holds a program to the limit, but is not trusted to.
    const fits = charactersIn(items) <= Math.max(MOST_STORED, charactersIn(before));
    if (fresh.length > 0 && fits) this.put(task, [...items]);
  }

  /** Empties the open program's storage, and runs it again. */
  clear(workspace: Workspace): void {
    const task = workspace.task.peek();
    const items = task ? this.itemsOf(task) : [];
    if (items.length === 0) return;
    this.replace(workspace, []);
    this.cleared.value = { items, start: workspace.controller.target.peek()?.start };
  }

  undoClear(workspace: Workspace): void {
    const items = this.cleared.peek()?.items;
    this.cleared.value = undefined;
    if (items) this.replace(workspace, items);
  }

  private replace(workspace: Workspace, items: StoredItems): void {
    const { target, shown } = workspace.controller;
    for (const each of [target.peek(), shown.run.peek()?.target]) {
      if (each) this.outdated.add(each.start);
    }
    const task = workspace.task.peek();
    if (task) this.put(task, items);
    workspace.run();
  }

  /** Work that has been erased is not brought back. */
  private put({ key }: Task, storage: StoredItems): void {
    const work = this.store.latest(key).peek();
    if (work) void this.store.put({ ...work, storage });
  }
}
