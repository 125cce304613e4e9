import { computed, signal } from '@preact/signals';
import type { Files } from '../core/program';
import type { Verdict } from '../core/verdict';
import type { Draft } from './saved-work/draft';
import type { Workspace } from './workspace';

/** More messages than this at once would crowd out the task, and nobody mends three things at a time. */
const MOST_MESSAGES = 2;

/** The failed verdicts whose messages are shown. */
export const explained = (verdicts: Verdict[]): Verdict[] =>
  verdicts.filter(({ passed }) => !passed).slice(0, MOST_MESSAGES);

/** One visit to a task: the help that the learner has been offered, and whether they have just passed. */
export class Attempt {
  /** The hint that was last asked for in this visit. Those from other visits start folded. */
  readonly askedHint = signal<number | undefined>(undefined);
  readonly hintsOpened = computed(() => this.draft?.work.value.hintsOpened ?? 0);

  /** After an edit that has been run or checked, or the last hint. It is never taken back. */
  readonly offersSolution = computed(() => {
    const work = this.draft?.work.value;
    if (!work) return false;
    const { controller, goals } = this.workspace;
    const tried = [controller.target.value, goals.pending.value, goals.result.value];
    this.hasTried ||=
      work.edited && tried.some((each) => each && each.revision.files !== this.openedWith);
    const hasEveryHint = this.hintCount > 0 && work.hintsOpened >= this.hintCount;
    return this.hasTried || hasEveryHint || work.solutionOpened || work.passed;
  });

  /** Coming back to a task that was passed before is no news, unless Check is pressed. */
  readonly hasJustPassed = computed(() => {
    const { verdicts, isAsked } = this.workspace.goals.result.value ?? {};
    const isComplete = Array.isArray(verdicts) && verdicts.every(({ passed }) => passed);
    return isComplete && (isAsked === true || !this.hadPassed);
  });

  private hasTried: boolean;
  private readonly hadPassed: boolean;
  private readonly openedWith?: Files;
  private readonly hintCount: number;

  /** There is no draft while the task is being opened. */
  constructor(
    private readonly workspace: Workspace,
    private readonly draft: Draft | undefined,
  ) {
    const work = draft?.work.peek();
    this.hasTried = work?.edited ?? false;
    this.hadPassed = work?.passed ?? false;
    this.openedWith = work?.files;
    this.hintCount = workspace.task.peek()?.hints?.length ?? 0;
  }

  /** Opens the next hint, if there is one. */
  openHint(): void {
    const hintsOpened = Math.min(this.hintsOpened.peek() + 1, this.hintCount);
    void this.draft?.note({ hintsOpened });
    this.askedHint.value = hintsOpened - 1;
  }
}
