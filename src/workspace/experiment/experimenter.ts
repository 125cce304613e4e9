import { batch, computed, signal } from '@preact/signals';
import { safeParse } from 'valibot';
import { measurablesSchema } from '../../core/measuring';
import { type Files, sameFiles } from '../../core/program';
import { neverAborts } from '../../runtime/abort';
import { pageClock } from '../../runtime/page-clock';
import { hiddenRuns } from '../../runtime/site-hidden-runs';
import type { Start } from '../run/wanted';
import type { Workspace } from '../workspace';
import { differsOnlyIn, withValue } from './code-numbers';
import { Experiment } from './experiment';
import { ExperimentForm, type FormSources } from './experiment-form';
import type { Plan, RunResult } from './plan';

/** A run that was put on screen, with the learner's code from before it and the code that it left. */
export interface Played {
  plan: Plan;
  run: RunResult;
  start?: Start;
  own: Files;
  files: Files;
}

/** One task's experiments in a workspace: the form, the latest results, and playing a run. */
export class Experimenter {
  readonly form: ExperimentForm;
  readonly experiment = signal<Experiment | undefined>(undefined);
  readonly hasProgram = computed(() => this.workspace.controller.shown.run.value !== undefined);
  /** Whether the script that finds what can be measured could not be fetched. */
  readonly lacksTools = signal(false);
  private readonly lastPlayed = signal<Played | undefined>(undefined);
  /** The run that is on screen, until the code is changed or Run is pressed. */
  readonly played = computed(() => {
    const played = this.lastPlayed.value;
    const { controller, files } = this.workspace;
    const isOn = played && played.start === controller.target.value?.start;
    return isOn && sameFiles(played.files, files.value) ? played : undefined;
  });
  /** Whether the results are about code that has since changed, other than in their own number. */
  readonly isOutdated = computed(() => {
    const plan = this.experiment.value?.plan;
    return !!plan && !differsOnlyIn(plan.number, plan.revision.files, this.workspace.files.value);
  });

  constructor(
    private readonly workspace: Workspace,
    tools: Omit<FormSources, 'files' | 'activeFile'>,
  ) {
    this.form = new ExperimentForm({
      ...tools,
      files: () => workspace.files.value,
      activeFile: () => workspace.activeFile.value,
    });
  }

  /** Takes up the caret, and gives the compiler, which a lesson's own code does not need, a head start. */
  open(): void {
    const { workspace, form } = this;
    form.followCaret(workspace.editor.peek()?.caret);
    const [revision, number] = [workspace.revision.peek(), form.number.peek()];
    if (!revision || !number) return;
    const files = withValue(revision.files, number, number.value + 1);
    // Any trouble is told when the runs are compiled.
    workspace.compile({ ...revision, files }, neverAborts).catch(() => undefined);
  }

  /** Asks the program on screen what it has. If it goes meanwhile, the last answer stands. */
  async findMeasures(): Promise<void> {
    const sandbox = this.workspace.controller.shown.run.peek()?.sandbox;
    const asking = sandbox?.loadTools().then(() => sandbox.call('measurables'));
    const answer = safeParse(measurablesSchema, await asking?.catch(() => undefined));
    if (answer.success) this.form.measurables.value = answer.output;
    this.lacksTools.value = !answer.success && sandbox?.gone.aborted === false;
  }

  /** Every run begins as the one on screen would now, but for its seed. */
  start(): void {
    const { workspace } = this;
    const [choices, revision] = [this.form.take(), workspace.revision.peek()];
    if (!choices || !revision) return;
    const { answers, enlargement, budgetMs } = workspace.controller.shown.run.peek()?.options ?? {};
    const storage = workspace.effects.peek()?.storageOf(revision.task) ?? {};
    const given = { startedAt: pageClock.date(), storage, answers, enlargement };
    this.experiment.peek()?.cancel();
    // The canvas would share a thread with the runs.
    workspace.controller.setPlaying(false);
    this.experiment.value = new Experiment(
      { ...choices, revision, given, budgetMs },
      {
        hiddenRuns,
        clock: pageClock,
        compile: (...args) => workspace.compile(...args),
        restoreScreen: () => this.restoreScreen(),
      },
    );
  }

  /** Puts a run's code in the editor and starts it. After any number of these, one Undo is enough. */
  play(run: RunResult): void {
    const { workspace } = this;
    const plan = this.experiment.peek()?.plan;
    if (!plan) return;
    const [last, before] = [this.lastPlayed.peek(), workspace.files.peek()];
    const own = last && sameFiles(last.files, before) ? last.own : before;
    const files = withValue(plan.revision.files, plan.number, run.value);
    const { given, budgetMs } = plan;
    batch(() => {
      // Another run's code is nobody's work, and would crowd the history.
      if (!sameFiles(own, before)) workspace.edit(files);
      workspace.controller.setPlaying(true);
      workspace.replace(files, 'replaced', { seed: run.seed, given, budgetMs });
      workspace.notice.value = sameFiles(own, files)
        ? undefined
        : { kind: 'replaced', reason: 'replaced', before: own, after: files };
      const start = workspace.controller.target.peek()?.start;
      this.lastPlayed.value = { plan, run, start, own, files };
    });
  }

  /** Takes the run on screen to where it was measured, or into the frame that it could not finish. */
  showEnd({ run }: Played): void {
    this.workspace.controller.scrub(run.mark === 'threw' ? run.frame + 1 : run.frame);
  }

  undo({ own }: Played): void {
    const { workspace } = this;
    batch(() => {
      workspace.edit(own);
      workspace.replace(own, 'restored');
      this.lastPlayed.value = undefined;
    });
  }

  private restoreScreen(): void {
    const { controller, files } = this.workspace;
    const wasLost = controller.shown.outcome.peek()?.problems.some(({ kind }) => kind === 'hang');
    if (wasLost) this.workspace.replace(files.peek(), 'restored');
  }
}
