import type { Work } from '../../core/work';

/** Where one learner's work is stored, for all windows. Any call may reject. */
export interface Backend {
  get(task: string): Promise<Work | undefined>;
  all(): Promise<Work[]>;
  /**
   * Reads, changes and writes with no other write between. `change` may be called twice. If it gives
   * nothing, nothing is written.
   */
  update(task: string, change: (stored?: Work) => Work | undefined): Promise<Work | undefined>;
  /** All or nothing. */
  erase(tasks: string[], assetIds: string[]): Promise<void>;
  asset(id: string): Promise<string | undefined>;
  /** An id is made from the bytes, so one that is there already is left alone. */
  putAsset(id: string, url: string): Promise<void>;
}
