import type { Assignment } from '../links/format/contents';
import { Shelf } from './storage';

interface Saved {
  assignment: Assignment;
  /** Milliseconds since 1970. */
  saved: number;
}

const shelf = new Shelf<Saved>('assignments');

/** The assignments that were made in this browser. */
export const savedAssignments = {
  /** Newest first. */
  async list(): Promise<Assignment[]> {
    const all = [...(await shelf.all()).values()];
    return all.sort((a, b) => b.saved - a.saved).map(({ assignment }) => assignment);
  },
  async find(id: string): Promise<Assignment | undefined> {
    return (await shelf.get(id))?.assignment;
  },
  save: (assignment: Assignment): Promise<void> =>
    shelf.put(assignment.id, { assignment, saved: Date.now() }),
  remove: (id: string): Promise<void> => shelf.delete(id),
};
