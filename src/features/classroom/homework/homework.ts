import { computed } from '@preact/signals';
import type { Task } from '../../../core/task';
import { variantOf } from '../../../core/variants';
import type { Work } from '../../../core/work';
import { latestDraft } from '../../../workspace/carry-over/project';
import type { WorkStore } from '../../../workspace/saved-work/store';
import { assetsToCarry } from '../../links/carried-assets';
import type { Assignment, HandIn } from '../../links/format/contents';
import { makeHandIn, type StepWork } from '../hand-in';
import type { AssignedStep } from '../steps';
import { pupilVariant } from './pupil-variant';

const draftPrefix = ({ id }: Assignment): string => `assignment/${id}/`;

/** A pupil's work on one assignment. Its drafts are kept apart from those of the lessons. */
export class Homework {
  /** The steps that can be worked on: all but those that the course has lost. */
  readonly steps: AssignedStep[];
  readonly left = computed(() => this.steps.filter((step) => !this.isDone(step)));
  /** Each step's work by its key, as it is on screen in any window. */
  readonly works = computed(
    () =>
      new Map<string, Work | undefined>(
        this.steps.map(({ key, task }) => [
          key,
          this.store.latest(this.draftKey(task?.key ?? key)).value,
        ]),
      ),
  );

  constructor(
    readonly assignment: Assignment,
    private readonly assigned: AssignedStep[],
    private readonly store: WorkStore,
  ) {
    this.steps = assigned.filter(({ task }) => task);
  }

  /** Gives the pupil their own numbers for each exercise, and reads the drafts, which it follows. */
  static async open(
    assignment: Assignment,
    steps: AssignedStep[],
    store: WorkStore,
    seed: string,
  ): Promise<Homework> {
    const prefix = draftPrefix(assignment);
    const works = steps.some(({ task }) => task?.exercise) ? await store.all() : [];
    const own = steps.map((step) => {
      const { task } = step;
      if (!task?.exercise) return step;
      return {
        ...step,
        task: variantOf(task, pupilVariant(task.exercise, prefix + task.key, seed, works)),
      };
    });
    await Promise.all(own.map(({ task }) => task && store.get(prefix + task.key)));
    return new Homework(assignment, own, store);
  }

  get lostSteps(): number {
    return this.assigned.length - this.steps.length;
  }

  /** A step is done when its goals have passed, a teacher's task when edited, any other when read. */
  isDone({ key, task, text }: AssignedStep): boolean {
    const work = this.works.value.get(key);
    // There is no second guess, so a wrong one leaves nothing to do.
    if (task?.exercise?.ask) return work?.guess !== undefined;
    if (task?.goals?.length) return work?.passed ?? false;
    return text === undefined ? work !== undefined : (work?.edited ?? false);
  }

  /** The step as the workspace should open it, with only the help that the teacher offers. */
  taskOf(step: AssignedStep): Task | undefined {
    const { task } = step;
    if (!task) return undefined;
    const { hints, solutions } = this.assignment;
    return {
      ...task,
      key: this.draftKey(task.key),
      hints: hints ? task.hints : [],
      solution: solutions ? task.solution : undefined,
      assigned: { keyPrefix: this.draftKey(''), solution: task.solution?.files },
    };
  }

  async handIn(name: string): Promise<HandIn> {
    const work = this.assigned.map((step) => this.workOn(step));
    const handIn = makeHandIn(this.assignment, name, work, new Date());
    return { ...handIn, assets: await assetsToCarry(handIn.files, this.store) };
  }

  private workOn({ key, task }: AssignedStep): StepWork {
    const work = this.works.value.get(key);
    const project = task?.project?.map((each) => this.works.value.get(each));
    // Code that was only carried over from the step before is no attempt at this one's goals.
    const isAttempt = work && (work.edited || work.passed || !task?.goals?.length);
    return {
      files: latestDraft(project ?? [])?.files ?? (isAttempt ? work.files : (task?.starter ?? [])),
      hints: work?.hintsOpened ?? 0,
      solution: work?.solutionOpened ?? false,
      ...(task?.exercise && { variant: task.variant, guess: work?.guess }),
    };
  }

  private draftKey(key: string): string {
    return draftPrefix(this.assignment) + key;
  }
}
