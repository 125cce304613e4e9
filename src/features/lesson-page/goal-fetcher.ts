import { pagePathOf } from '../../core/practice-id';
import type { TaskGoal } from '../../core/task';
import { dataAddress } from '../../ui/page-data';

/** Fetches a lesson's goals once, for each step in turn. After a failure it tries again. */
export function goalFetcher(lessonId: string): () => Promise<TaskGoal[][]> {
  let goals: Promise<TaskGoal[][]> | undefined;
  const address = dataAddress(`${pagePathOf(encodeURIComponent(lessonId))}goals.json`);
  return () => {
    goals ??= fetch(address).then((response) => response.json());
    goals.catch(() => {
      goals = undefined;
    });
    return goals;
  };
}
