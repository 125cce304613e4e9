import type { Work } from '../../core/work';
import type { Change } from './store';

/** Where one learner's work is stored, for all windows. Any call may reject. */
export interface Backend {
  get(task: string): Promise<Work | undefined>;
  all(): Promise<Work[]>;
  /** Reads, changes and writes with no other write between. `change` may be called twice. */
  update(task: string, change: Change): Promise<Work>;
  /** All or nothing. */
  erase(tasks: string[], assetIds: string[]): Promise<void>;
  asset(id: string): Promise<string | undefined>;
  /** An id is made from the bytes, so one that is there already is left alone. */
  putAsset(id: string, url: string): Promise<void>;
}
