import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import { BASE } from '../../ui/address';

const STORE_NAMES = [
  'assignments',
  'entries',
  'tokens',
  'stills',
  'plans',
  'comments',
  'settings',
] as const;
/** The version of everything stored here. A later one must upgrade what it finds. */
const FORMAT = 1;

/** True once the browser has refused to store something. All goes on working until the tab closes. */
export const storageRefused = signal(false);

let database: Promise<IDBPDatabase> | undefined;

async function attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    database ??= openDB(`fledge${BASE}classroom`, FORMAT, {
      upgrade(fresh) {
        for (const name of STORE_NAMES) fresh.createObjectStore(name);
      },
    });
    return await work(await database);
  } catch {
    storageRefused.value = true;
    return undefined;
  }
}

/** Values by key, in IndexedDB. One that cannot be stored is held in memory. */
export class KeyValueStore<Value> {
  private readonly unsaved = new Map<string, Value>();

  constructor(private readonly name: (typeof STORE_NAMES)[number]) {}

  async get(key: string): Promise<Value | undefined> {
    return this.unsaved.get(key) ?? attempt((stored) => stored.get(this.name, key));
  }

  async all(): Promise<Map<string, Value>> {
    const pairs = await attempt(async (stored) => {
      const { store } = stored.transaction(this.name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, index): [string, Value] => [String(key), values[index]]);
    });
    return new Map([...(pairs ?? []), ...this.unsaved]);
  }

  async put(key: string, value: Value): Promise<void> {
    const saved = await attempt((stored) => stored.put(this.name, value, key));
    if (saved === undefined) this.unsaved.set(key, value);
    else this.unsaved.delete(key);
  }

  async delete(key: string): Promise<void> {
    this.unsaved.delete(key);
    await attempt((stored) => stored.delete(this.name, key));
  }

  async clear(): Promise<void> {
    this.unsaved.clear();
    await attempt((stored) => stored.clear(this.name));
  }
}
