import type { Work } from '../src/core/work';
import { Failures } from '../src/ui/storage/failures';
import type { WindowChannel } from '../src/ui/storage/window-channel';
import type { Backend } from '../src/workspace/saved-work/backend';
import { type StoreMessage, SyncedStore } from '../src/workspace/saved-work/synced-store';

/** Delays a promise, as `(promise) => scheduler.schedule(promise)` does with fast-check. */
export type Schedule = <T>(promise: Promise<T>) => Promise<T>;

/**
 * One learner's storage, shared by any number of windows. Each request, each reply and each message
 * between windows goes through `schedule`. A request that it rejects has no effect.
 */
export class FakeStorage {
  readonly works = new Map<string, Work>();
  readonly assets = new Map<string, string>();
  /** While true, every write fails. */
  isFull = false;
  writes = 0;
  private readonly listeners = new Set<(message: StoreMessage) => void>();

  constructor(private readonly schedule: Schedule = (promise) => promise) {}

  /** A new window's store. After a failure, its `refresh()` stands for coming back to it. */
  openWindow(): SyncedStore {
    return new SyncedStore(this.backend(), this.channel(), new Failures());
  }

  private backend(): Backend {
    const read = async <T>(act: () => T): Promise<T> => {
      await this.schedule(Promise.resolve());
      return this.schedule(Promise.resolve(act()));
    };
    const write = <T>(act: () => T): Promise<T> =>
      read(() => {
        if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
        this.writes++;
        return act();
      });
    return {
      get: (task) => read(() => structuredClone(this.works.get(task))),
      all: () => read(() => structuredClone([...this.works.values()])),
      asset: (id) => read(() => this.assets.get(id)),
      putAsset: (id, url) => write(() => void this.assets.set(id, url)),
      update: (task, change) =>
        write(() => {
          const work = change(structuredClone(this.works.get(task)));
          if (work) this.works.set(task, structuredClone(work));
          return work;
        }),
      erase: (tasks, ids) =>
        read(() => {
          for (const task of tasks) this.works.delete(task);
          for (const id of ids) this.assets.delete(id);
        }),
    };
  }

  private channel(): WindowChannel<StoreMessage> {
    let own: unknown;
    return {
      post: (message) => {
        for (const hear of this.listeners) {
          if (hear === own) continue;
          this.schedule(Promise.resolve(structuredClone(message))).then(hear, () => undefined);
        }
      },
      listen: (hear) => {
        own = hear;
        this.listeners.add(hear);
        return () => this.listeners.delete(hear);
      },
    };
  }
}
