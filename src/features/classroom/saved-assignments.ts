import type { Assignment } from '../links/format/contents';
import { KeyValueStore } from './storage';

interface Saved {
  assignment: Assignment;
  /** Milliseconds since 1970. */
  saved: number;
}

const store = new KeyValueStore<Saved>('assignments');

/** The assignments that were made in this browser. */
export const savedAssignments = {
  /** Newest first. */
  async list(): Promise<Assignment[]> {
    const all = [...(await store.all()).values()];
    return all.sort((a, b) => b.saved - a.saved).map(({ assignment }) => assignment);
  },
  async find(id: string): Promise<Assignment | undefined> {
    return (await store.get(id))?.assignment;
  },
  save: (assignment: Assignment): Promise<void> =>
    store.put(assignment.id, { assignment, saved: Date.now() }),
  /** Says whether it could. */
  remove: (id: string): Promise<boolean> => store.delete(id),
  watch: (onChange: () => void): void => store.watch(onChange),
};
