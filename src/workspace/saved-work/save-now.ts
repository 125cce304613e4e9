import type { Draft } from './draft';
import { MemoryStore, type WorkStore } from './store';

/** `notKept` is for a page that never stores anything, and `refused` for one that could not. */
export type SaveOutcome = 'saved' | 'refused' | 'notKept';

/** Waits for the draft to be stored, trying again if it was refused, and says what came of it. */
export async function saveNow(store: WorkStore, draft: Draft): Promise<SaveOutcome> {
  if (store instanceof MemoryStore) return 'notKept';
  const stored = await store.get(draft.work.peek().task);
  // Another window has deleted it.
  if (!stored) await draft.save(draft.work.peek().files);
  return store.failing.peek() ? 'refused' : 'saved';
}
