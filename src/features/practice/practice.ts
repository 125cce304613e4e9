import { signal } from '@preact/signals';
import { countVariants } from '../../core/exercise';
import type { StepTask, Task } from '../../core/task';
import { variantOf, variantsIn } from '../../core/variants';
import { isAttempt, type Work } from '../../core/work';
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
  /** All the learner's work, as it was when a task last opened or got a verdict. */
  readonly works = signal<Work[]>([]);
  private readonly choosing = new Latest();
  private exercise?: StepTask;

  constructor(
    private readonly workspace: Workspace,
    private readonly onOpen: (task: StepTask) => void,
  ) {}

  async readWorks(): Promise<void> {
    this.works.value = await this.workspace.store.all();
  }

  /** With the variant that this entry of the history has, or else the one last worked on. */
  open(exercise: StepTask | undefined): void {
    if (!exercise) return;
    this.exercise = exercise;
    const choice = this.choosing.begin();
    const known = variantInHistory(exercise);
    if (known !== undefined) {
      this.show(exercise, known);
      void this.readWorks();
      return;
    }
    abortable(this.readWorks(), choice).then(() => {
      const [variant = 0] = this.tried;
      history.replaceState({ [exercise.key]: variant }, '');
      this.show(exercise, variant);
    }, ignoreAbort);
  }

  /** For a move between two variants of one exercise, which leaves the address as it is. */
  followHistory(): void {
    if (this.exercise && variantInHistory(this.exercise) !== undefined) this.open(this.exercise);
  }

  /** The other variants of the open exercise that have been tried, in order. */
  get othersTried(): number[] {
    const shown = this.workspace.task.value?.variant;
    return this.tried.filter((variant) => variant !== shown).sort((a, b) => a - b);
  }

  /** Opens the first variant after this one that has not been tried. */
  openAnother(): void {
    const tried = this.othersTried;
    let variant = (this.workspace.task.peek()?.variant ?? 0) + 1;
    while (tried.includes(variant)) variant++;
    this.goTo(variant);
  }

  /** Opens the tried variant before this one or, from the first, the last. */
  openEarlier(): void {
    const [tried, shown = 0] = [this.othersTried, this.workspace.task.peek()?.variant];
    this.goTo(tried.findLast((variant) => variant < shown) ?? tried.at(-1) ?? shown);
  }

  /** The variants of the open exercise that have been tried, the one last saved first. */
  private get tried(): number[] {
    return variantsIn(this.works.value.filter(isAttempt), this.exercise?.key ?? '');
  }

  private goTo(variant: number): void {
    if (!this.exercise) return;
    history.pushState({ [this.exercise.key]: variant }, '');
    this.open(this.exercise);
  }

  private show(exercise: StepTask, variant: number): void {
    const task = variantOf(exercise, variant);
    if (task.key === this.workspace.task.peek()?.key) return;
    this.onOpen(task);
    void this.workspace.open(task);
  }
}
