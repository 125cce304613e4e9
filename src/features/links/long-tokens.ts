// A token that is too long for an address comes as a file. It is held in this browser, and the
// address names it, so that reloading, Back and going from page to page work as with any link.
import type { DBSchema } from 'idb';
import { hashOfText } from '../../core/hash';
import { Database } from '../../ui/storage/database';
import { LONGEST_ADDRESS } from './limits';

interface Schema extends DBSchema {
  tokens: { key: string; value: { token: string; heldAt: number }; indexes: { heldAt: number } };
}

const HELD = /^#file\/(\w+)$/;
const HELD_FOR_MS = 24 * 60 * 60 * 1000;

const database = new Database<Schema>('opened-files', 1, (fresh) => {
  fresh.createObjectStore('tokens').createIndex('heldAt', 'heldAt');
});

/** The fragment, without its `#`, that opens a token in this browser. Rejects if storage is refused. */
export async function fragmentFor(token: string): Promise<string> {
  if (token.length <= LONGEST_ADDRESS) return token;
  const key = token.length.toString(36) + hashOfText(token);
  await database.use(async (held) => {
    const heldAt = Date.now();
    const old = IDBKeyRange.upperBound(heldAt - HELD_FOR_MS);
    for (const each of await held.getAllKeysFromIndex('tokens', 'heldAt', old)) {
      await held.delete('tokens', each);
    }
    await held.put('tokens', { token, heldAt }, key);
  });
  return `file/${key}`;
}

/** The text to look for tokens in. Nothing if the address names a file that is not held here. */
export async function pageFragment(): Promise<string | undefined> {
  const key = HELD.exec(location.hash)?.[1];
  if (!key) return location.hash;
  return (await database.use((held) => held.get('tokens', key)).catch(() => undefined))?.token;
}
