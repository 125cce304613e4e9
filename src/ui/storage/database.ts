import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { FORMAT_VERSION, type Work } from '../../core/work';
import { BASE } from '../address';

export interface Learner {
  id: string;
  /** Empty until the learner gives one. */
  name: string;
}

interface Schema extends DBSchema {
  work: { key: [learner: string, task: string]; value: Work };
  assets: { key: [learner: string, id: string]; value: string };
  learners: { key: string; value: Learner };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where the browser refuses storage. Courses under different sub-paths keep apart. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB<Schema>(`fledge${BASE}`, FORMAT_VERSION, {
    upgrade(db) {
      db.createObjectStore('work');
      db.createObjectStore('assets');
      db.createObjectStore('learners', { keyPath: 'id' });
    },
    // A newer release in another tab is waiting to upgrade.
    blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

export function workOf(learner: string): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([learner], [learner, []]);
}
