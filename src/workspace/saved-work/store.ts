import { type ReadonlySignal, signal } from '@preact/signals';
import type { Work } from '../../core/work';

export type Change = (stored: Work | undefined) => Work;

/** One learner's work. No call rejects: what cannot be stored is held in memory. */
export interface WorkStore {
  /** True while something is held only in memory. */
  readonly failing: ReadonlySignal<boolean>;
  get(task: string): Promise<Work | undefined>;
  all(): Promise<Work[]>;
  /** Reads, changes and writes in one step, in the order of the calls. `change` must be pure. */
  update(task: string, change: Change): Promise<Work>;
  /** An asset's data URL. */
  asset(id: string): Promise<string | undefined>;
  keepAsset(id: string, url: string): Promise<void>;
}

/** For programs that are not the viewer's own, and must not touch their drafts. */
export class MemoryStore implements WorkStore {
  readonly failing = signal(false);
  private readonly works = new Map<string, Work>();
  private readonly assets = new Map<string, string>();

  async get(task: string): Promise<Work | undefined> {
    return this.works.get(task);
  }

  async all(): Promise<Work[]> {
    return [...this.works.values()];
  }

  async update(task: string, change: Change): Promise<Work> {
    const work = change(this.works.get(task));
    this.works.set(task, work);
    return work;
  }

  async asset(id: string): Promise<string | undefined> {
    return this.assets.get(id);
  }

  async keepAsset(id: string, url: string): Promise<void> {
    this.assets.set(id, url);
  }
}
