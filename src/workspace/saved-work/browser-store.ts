import { signal } from '@preact/signals';
import { displace, type Work, withVersions } from '../../core/work';
import { database, workOf } from '../../ui/storage/database';
import { currentLearner } from '../../ui/storage/learners';
import type { Change, WorkStore } from './store';

/** One learner's work, in IndexedDB. */
export class BrowserStore implements WorkStore {
  readonly failing = signal(false);
  private readonly unsaved = new Map<string, Work>();
  private readonly unsavedAssets = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly learner: string = currentLearner()) {}

  async get(task: string): Promise<Work | undefined> {
    await this.queue;
    return this.unsaved.get(task) ?? this.read(task);
  }

  async all(): Promise<Work[]> {
    await this.queue;
    const stored = await database()
      .then((db) => db.getAll('work', workOf(this.learner)))
      .catch(() => []);
    return [...stored.filter(({ task }) => !this.unsaved.has(task)), ...this.unsaved.values()];
  }

  update(task: string, change: Change): Promise<Work> {
    const result = this.queue.then(() => this.write(task, change));
    this.queue = result;
    return result;
  }

  async asset(id: string): Promise<string | undefined> {
    const stored = database().then((db) => db.get('assets', [this.learner, id]));
    return (await stored.catch(() => undefined)) ?? this.unsavedAssets.get(id);
  }

  async keepAsset(id: string, url: string): Promise<void> {
    try {
      await (await database()).put('assets', url, [this.learner, id]);
      this.unsavedAssets.delete(id);
    } catch {
      this.unsavedAssets.set(id, url);
    }
    this.noteFailures();
  }

  /** Erases a task's work, and the assets given. */
  async erase(task: string, assetIds: string[]): Promise<void> {
    await this.queue;
    this.unsaved.delete(task);
    for (const id of assetIds) this.unsavedAssets.delete(id);
    this.noteFailures();
    const db = await database().catch(() => undefined);
    await db?.delete('work', [this.learner, task]);
    for (const id of assetIds) await db?.delete('assets', [this.learner, id]);
  }

  private noteFailures(): void {
    this.failing.value = this.unsaved.size + this.unsavedAssets.size > 0;
  }

  private read(task: string): Promise<Work | undefined> {
    return database()
      .then((db) => db.get('work', [this.learner, task]))
      .catch(() => undefined);
  }

  private async write(task: string, change: Change): Promise<Work> {
    const held = this.unsaved.get(task);
    let work: Work;
    try {
      const { store, done } = (await database()).transaction('work', 'readwrite');
      done.catch(() => undefined);
      const stored = await store.get([this.learner, task]);
      work = change(held && stored ? rejoin(stored, held) : (held ?? stored));
      await Promise.all([store.put(work, [this.learner, task]), done]);
      this.unsaved.delete(task);
    } catch {
      work = change(held ?? (await this.read(task)));
      this.unsaved.set(task, work);
    }
    this.noteFailures();
    return work;
  }
}

/** Storage is working again, and may hold a draft that could not be read while it was not. */
function rejoin(stored: Work, held: Work): Work {
  const { history } = displace(stored, held.files, 'otherTab');
  return { ...held, history: withVersions(history, held.history) };
}
