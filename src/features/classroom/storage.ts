import { Database } from '../../ui/storage/database';
import { pageFailures } from '../../ui/storage/failures';
import { type WindowChannel, windowChannel } from '../../ui/storage/window-channel';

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

const database = new Database('classroom', FORMAT, (fresh) => {
  for (const name of STORE_NAMES) fresh.createObjectStore(name);
});

/** Values by key, in IndexedDB. No call rejects: one that cannot be stored is held in memory. */
export class KeyValueStore<Value> {
  private readonly unsaved = new Map<string, Value>();
  /** What `all` gave last, kept up to date. Storage that cannot be read must not look empty. */
  private listed?: Map<string, Value>;
  private channel?: WindowChannel<'changed'>;

  constructor(private readonly name: (typeof STORE_NAMES)[number]) {}

  /** Tells of changes made in other windows that watch too. */
  watch(onChange: () => void): void {
    this.channel ??= windowChannel(`classroom/${this.name}`);
    this.channel.listen(onChange);
  }

  async get(key: string): Promise<Value | undefined> {
    const stored = await database
      .use((db) => db.get(this.name, key))
      .catch(() => this.listed?.get(key));
    return this.unsaved.get(key) ?? stored;
  }

  async all(): Promise<Map<string, Value>> {
    const reading = database.use(async (db) => {
      const { store } = db.transaction(this.name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      this.listed = new Map(keys.map((key, index) => [String(key), values[index]]));
    });
    await this.report(this, reading);
    return new Map([...(this.listed ?? []), ...this.unsaved]);
  }

  async put(key: string, value: Value): Promise<void> {
    this.unsaved.set(key, value);
    if (!(await this.write(key))) return;
    // Storage works, so it may now take what it refused before.
    for (const other of this.unsaved.keys()) {
      if (pageFailures.has(this.nameOf(other))) await this.write(other);
    }
  }

  /** Says whether it could. */
  async delete(key: string): Promise<boolean> {
    const erasing = database.erase((db) => db.delete(this.name, key));
    return (await this.report(this.nameOf(key), erasing)) && this.forget([key]);
  }

  /** Says whether it could. */
  async clear(): Promise<boolean> {
    const erasing = database.erase((db) => db.clear(this.name));
    const keys = [...this.unsaved.keys(), ...(this.listed?.keys() ?? [])];
    return (await this.report(this, erasing)) && this.forget(keys);
  }

  private async write(key: string): Promise<boolean> {
    const writing = database.use(async (db) => {
      // The latest value, since a second attempt may come after a later `put`.
      const value = this.unsaved.get(key);
      if (value === undefined) return;
      await db.put(this.name, value, key);
      this.listed?.set(key, value);
      if (this.unsaved.get(key) === value) this.unsaved.delete(key);
      this.channel?.post('changed');
    });
    await this.report(this.nameOf(key), writing, true);
    return !this.unsaved.has(key);
  }

  private forget(keys: string[]): true {
    for (const key of keys) {
      this.unsaved.delete(key);
      this.listed?.delete(key);
      pageFailures.remove(this.nameOf(key));
    }
    this.channel?.post('changed');
    return true;
  }

  private nameOf(key: string): string {
    return `${this.name}/${key}`;
  }

  private async report(item: unknown, attempt: Promise<void>, isWork = false): Promise<boolean> {
    try {
      await attempt;
      pageFailures.remove(item);
      return true;
    } catch {
      pageFailures.add(item, isWork);
      return false;
    }
  }
}
