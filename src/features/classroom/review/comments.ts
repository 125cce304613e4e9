import { signal } from '@preact/signals';
import { KeyValueStore } from '../storage';
import type { Entry } from './entry';
import { nameKey } from './pupils';

/** Stands in for a step's key, for the comment on the work as a whole. */
export const WHOLE_WORK = '';

const nameOf = ({ assignmentId, name }: Entry, stepKey: string): string =>
  JSON.stringify([assignmentId, nameKey(name), stepKey]);

/** A teacher's comments. They belong to a pupil, and so stay when a newer version comes in. */
export class Comments {
  private readonly store = new KeyValueStore<string>('comments');
  private readonly all = signal(new Map<string, string>());

  async load(): Promise<void> {
    this.all.value = await this.store.all();
  }

  /** From now on, shows what is written in other windows. */
  follow(): void {
    this.store.watch(() => void this.load());
  }

  on(entry: Entry, stepKey: string): string {
    return this.all.value.get(nameOf(entry, stepKey)) ?? '';
  }

  write(entry: Entry, stepKey: string, comment: string): Promise<void> {
    this.all.value = new Map(this.all.value).set(nameOf(entry, stepKey), comment);
    return this.store.put(nameOf(entry, stepKey), comment);
  }

  clear(): Promise<boolean> {
    return this.store.clear();
  }
}
