import { batch, signal } from '@preact/signals';
import { isMachineProblem } from '../core/problem';
import { type Files, sameFiles } from '../core/program';
import type { Task, TaskGoal } from '../core/task';
import { checksOf, judgedFiles, solutionFor } from '../core/task-checks';
import type { Verdict } from '../core/verdict';
import { abortable, Latest, neverAborts } from '../runtime/abort';
import type { Trials } from './carry-over/open-work';
import type { RunServices } from './run/run-services';
import type { Revision } from './run/wanted';
import type { Draft } from './saved-work/draft';
import type { WorkspaceServices } from './workspace-services';

/** Passes if the program plays for a while without throwing or sticking. */
const PLAYS = "await play({ frames: 30, shapes: false }); expect(true, '');";

/** A verdict for each check, or `blocked` if a problem keeps the program from being played. */
type Verdicts = Verdict[] | 'blocked';

export interface CheckResult {
  revision: Revision;
  /** `unreachable` if something that checking needs could not be fetched. */
  verdicts: Verdicts | 'unreachable';
  /** With the messages that the verdicts name. */
  goals?: TaskGoal[];
  /** Whether the learner pressed Check for it. */
  isAsked?: boolean;
}

const allPassed = (verdicts: Verdicts): boolean =>
  verdicts !== 'blocked' && verdicts.every(({ passed }) => passed);

const wholeGoals = async (task: Task): Promise<TaskGoal[]> =>
  (await task.fetchGoals?.()) ?? task.goals ?? [];

/** How the open task's goals stand, and what carrying over needs to know of other code. */
export class Goals implements Trials {
  readonly result = signal<CheckResult | undefined>(undefined);
  /** The check under way. */
  readonly pending = signal<Omit<CheckResult, 'verdicts'> | undefined>(undefined);
  private readonly latest = new Latest();
  /** The check of each task's code as it was left, which goes on whatever is opened next. */
  private readonly left = new Map<string, { files: Files; verdicts: Promise<Verdicts> }>();

  constructor(
    private readonly compile: RunServices['compile'],
    private readonly runChecks: WorkspaceServices['check'],
  ) {}

  /** Takes the place of any check under way. It never rejects. */
  async check(revision: Revision, draft: Draft, asks = false): Promise<void> {
    if (!revision.task.goals?.length) return;
    const isAsked = asks || this.pending.peek()?.isAsked;
    const signal = this.latest.begin();
    this.pending.value = { revision, isAsked };
    const [goals, verdicts] = await Promise.all([
      wholeGoals(revision.task),
      this.judge(revision, draft, signal),
    ]).catch(() => [undefined, 'unreachable'] as const);
    if (!signal.aborted) this.settle({ revision, verdicts, goals, isAsked });
  }

  /** Ends any check under way. */
  settle(result: CheckResult | undefined): void {
    this.latest.cancel();
    batch(() => {
      this.pending.value = undefined;
      this.result.value = result;
    });
  }

  /**
   * The task is being left. Its last edit still gets its verdict, which nothing cancels. Gives
   * nothing if that is known already, and never rejects.
   */
  finish(revision: Revision, draft: Draft): Promise<unknown> | undefined {
    const { task, files } = revision;
    if (!task.goals?.length) return undefined;
    const result = this.result.peek();
    const known =
      result?.revision === revision && Array.isArray(result.verdicts) && result.verdicts;
    const verdicts =
      this.verdictsWhenLeft(revision) ??
      (known ? Promise.resolve(known) : this.judge(revision, draft, neverAborts));
    this.left.set(task.key, { files, verdicts });
    const settled = verdicts.catch(() => this.left.delete(task.key));
    return known ? undefined : settled;
  }

  async passes(task: Task, files: Files, signal: AbortSignal): Promise<boolean> {
    const left = this.verdictsWhenLeft({ task, files });
    if (left) return allPassed(await abortable(left, signal));
    const checks = checksOf(task, await abortable(wholeGoals(task), signal));
    return allPassed(await this.verdictsOf({ task, files }, checks, signal));
  }

  async plays(task: Task, files: Files, signal: AbortSignal): Promise<boolean> {
    return allPassed(await this.verdictsOf({ task, files }, [PLAYS], signal));
  }

  private verdictsWhenLeft({ task, files }: Revision): Promise<Verdicts> | undefined {
    const left = this.left.get(task.key);
    return left && sameFiles(left.files, files) ? left.verdicts : undefined;
  }

  /** A pass is saved before it is shown. */
  private async judge(revision: Revision, draft: Draft, signal: AbortSignal): Promise<Verdicts> {
    const { task, files } = revision;
    const checks = checksOf(
      task,
      await abortable(wholeGoals(task), signal),
      draft.work.peek().guess,
    );
    const verdicts = await this.verdictsOf(
      { task, files: judgedFiles(task, files) },
      checks,
      signal,
    );
    if (allPassed(verdicts)) await draft.note({ passed: true, sound: files });
    return verdicts;
  }

  private async verdictsOf(
    revision: Revision,
    checks: string[],
    signal: AbortSignal,
  ): Promise<Verdicts> {
    const compiled = await this.compile(revision, signal);
    if ('problems' in compiled) {
      if (compiled.problems.some(isMachineProblem))
        throw new Error('It could not be compiled here.');
      return 'blocked';
    }
    const { task } = revision;
    const solution = await solutionFor(task, checks, (files) =>
      this.compile({ task, files }, signal),
    );
    return this.runChecks(checks, { ...compiled, ...solution }, signal);
  }
}
