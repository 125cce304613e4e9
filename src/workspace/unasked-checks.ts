// When the learner's own code is checked without their pressing Check.
import { computed } from '@preact/signals';
import { isAttempt } from '../core/work';
import type { Outcome } from './run/run-state';
import type { Workspace } from './workspace';

/** Checks would only get stuck in the same place, and hold up the canvas while they did. */
const isStuck = ({ problems }: Outcome): boolean =>
  problems.some(({ kind }) => kind === 'endless' || kind === 'hang');

export function checkEachRun(workspace: Workspace): void {
  const { controller, goals, task, draft } = workspace;
  const { outcome } = controller.shown;
  computed(() => outcome.value?.target).subscribe((target) => {
    const [latest, open] = [outcome.peek(), draft.peek()];
    if (!target || !latest || !open?.work.peek().edited) return;
    const { revision, isDragging, isPlaceholder } = target;
    if (revision.task !== task.peek() || isDragging || isPlaceholder) return;
    // A run that comes late must not take the place of a check of newer code.
    const checked = (goals.pending.peek() ?? goals.result.peek())?.revision;
    if (checked !== revision && checked === workspace.revision.peek()) return;
    if (isStuck(latest)) goals.settle({ revision, verdicts: 'blocked' });
    // Each check of a slow program would keep the canvas waiting as long again.
    else if (target.start.budgetMs) goals.settle(undefined);
    else void goals.check(revision, open);
  });
}

/** For a task that is being left. Gives nothing if there is no verdict to wait for. */
export function checkLastEdit(workspace: Workspace): Promise<unknown> | undefined {
  const { controller, goals } = workspace;
  const [revision, draft] = [workspace.revision.peek(), workspace.draft.peek()];
  const outcome = controller.shown.outcome.peek();
  // Code that froze the page last time is not run unasked, in sight or out of it.
  const start = controller.target.peek()?.start;
  if (!revision || !draft || !isAttempt(draft.work.peek()) || !start || start.budgetMs)
    return undefined;
  if (outcome?.target.revision === revision && isStuck(outcome)) return undefined;
  return goals.finish(revision, draft);
}
