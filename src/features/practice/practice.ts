import { countVariants } from '../../core/exercise';
import type { StepTask, Task } from '../../core/task';
import { latestVariant, variantOf } from '../../core/variants';
import { abortable, ignoreAbort, Latest } from '../../runtime/abort';
import type { Workspace } from '../../workspace/workspace';

/** A prediction can be tried again even if its numbers never change. */
export const hasAnother = ({ exercise }: Task): boolean =>
  exercise !== undefined && (countVariants(exercise) > 1 || exercise.ask !== undefined);

const variantInHistory = ({ key }: Task): number | undefined => history.state?.[key];

/**
 * Opens exercises in a workspace. Each entry of the browser's history keeps the variant that it
 * showed, so Back returns to the numbers, and the draft, from before "Another like this".
 */
export class Practice {
  private readonly choosing = new Latest();
  private exercise?: StepTask;

  constructor(
    private readonly workspace: Workspace,
    private readonly onOpen: (task: StepTask) => void,
  ) {}

  /** With the variant that this entry of the history has, or else the one last worked on. */
  open(exercise: StepTask | undefined): void {
    if (!exercise) return;
    this.exercise = exercise;
    const signal = this.choosing.begin();
    const known = variantInHistory(exercise);
    if (known !== undefined) {
      this.show(exercise, known);
      return;
    }
    abortable(this.workspace.store.all(), signal).then((works) => {
      const variant = latestVariant(exercise.key, works) ?? 0;
      history.replaceState({ [exercise.key]: variant }, '');
      this.show(exercise, variant);
    }, ignoreAbort);
  }

  /** For a move between two variants of one exercise, which leaves the address as it is. */
  followHistory(): void {
    if (this.exercise && variantInHistory(this.exercise) !== undefined) this.open(this.exercise);
  }

  /** Opens the first variant after this one that has not been tried. */
  openAnother(): void {
    const { exercise, workspace } = this;
    const shown = workspace.task.peek()?.variant;
    if (!exercise || shown === undefined) return;
    abortable(workspace.store.all(), this.choosing.begin()).then((works) => {
      const tried = works.filter(({ edited, guess }) => edited || guess !== undefined);
      let variant = shown + 1;
      while (tried.some(({ task }) => task === `${exercise.key}/${variant}`)) variant++;
      history.pushState({ [exercise.key]: variant }, '');
      this.show(exercise, variant);
    }, ignoreAbort);
  }

  private show(exercise: StepTask, variant: number): void {
    const task = variantOf(exercise, variant);
    if (task.key === this.workspace.task.peek()?.key) return;
    this.onOpen(task);
    void this.workspace.open(task);
  }
}
