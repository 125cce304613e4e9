import { computed } from '@preact/signals';
import type { Task } from '../../../core/task';
import { hashOf, newWork } from '../../../core/work';
import { PLAYED_PREFIX } from '../../../workspace/saved-work/programs';
import type { WorkStore } from '../../../workspace/saved-work/store';

/**
 * Makes what a stranger's program stores last, by copying it between the program's own store and
 * the player's. It goes by the code, so another link to the same game finds the same best score,
 * and no other program does. Nothing else of the program is kept.
 */
export async function keepStoredItems(
  { key, starter }: Task,
  own: WorkStore,
  players: WorkStore,
): Promise<void> {
  const playedKey = PLAYED_PREFIX + hashOf(starter);
  let copied = (await players.get(playedKey))?.storage;
  await own.put({ ...newWork(key, starter, starter), storage: copied });
  computed(() => own.latest(key).value?.storage).subscribe((storage) => {
    if (storage === copied) return;
    copied = storage;
    const work = players.latest(playedKey).peek() ?? newWork(playedKey, [], []);
    void players.put({ ...work, storage, savedAt: Date.now() });
  });
}
