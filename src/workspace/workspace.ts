import { batch, effect, signal } from '@preact/signals';
import { compiler, isTypeScript } from '../compiler/client';
import { type Files, mainFile, sameFiles } from '../core/program';
import { refusal } from '../core/program-limits';
import type { Task } from '../core/task';
import { hashOf, type Version } from '../core/work';
import { workspaceText } from '../i18n/workspace';
import { wantsStillness } from '../runtime/playback';
import { Runner } from '../runtime/runner';
import { siteResources } from '../runtime/site-resources';
import { draftFreezeMarks } from '../ui/storage/freeze-marks';
import { preference, setPreference } from '../ui/storage/preferences';
import { type OpeningNotice, openWork } from './carry-over/open-work';
import { compileFor } from './compile-task';
import type { Editor } from './editor/editor';
import { fetchLesson } from './fetch-lesson';
import { Goals } from './goals';
import { assetsIn } from './saved-work/assets';
import { Draft } from './saved-work/draft';
import type { WorkStore } from './saved-work/store';
import { latestOnly } from './tools/latest-only';
import type { Tools } from './tools/tools';

const TYPING_PAUSE_MS = 600;

export type Notice =
  | OpeningNotice
  | { kind: 'notRun' }
  | { kind: 'replaced'; reason: Version['reason']; before: Files };

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** One task's code, kept saved, compiled, running and checked as the learner edits it. */
export class Workspace {
  readonly runner = new Runner(siteResources, workspaceText().canvas);
  readonly goals = new Goals();
  readonly task = signal<Task | undefined>(undefined);
  readonly draft = signal<Draft | undefined>(undefined);
  readonly files = signal<Files>([]);
  readonly activeFile = signal('');
  /** Set once the editor's code has arrived. */
  readonly editor = signal<Editor | undefined>(undefined);
  /** Set once the tools' code has arrived, which is sent for after the first frame. */
  readonly tools = signal<Tools | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly runsAsYouType = signal(preference('run-as-you-type') !== 'off');
  /** True from the start of a run until its program is on the stage or has failed. */
  readonly starting = signal(true);
  seed = newSeed();
  /** The text that the runner was last given, which its problems are about. */
  filesRun: Files = [];
  private readonly marker = draftFreezeMarks(() => this.runner.silentMs);
  private typingTimer?: ReturnType<typeof setTimeout>;
  private saved: Promise<void> = Promise.resolve();
  private openings = 0;
  private runs = 0;
  private isTuning = false;

  constructor(readonly store: WorkStore) {
    effect(() => {
      if (this.runner.problems.value.some(({ kind }) => kind === 'hang')) this.marker.keep();
    });
    const stopWaiting = this.runner.showing.subscribe(async (showing) => {
      if (!showing) return;
      stopWaiting();
      const { Tools } = await import('./tools/tools');
      this.tools.value = await Tools.load(this.runner, this.task);
    });
    // What did not parse as JavaScript may be TypeScript, which can be compiled from now on.
    compiler.esbuild.state.subscribe((state) => {
      const [problem] = this.runner.problems.peek();
      if (state === 'ready' && problem?.kind === 'syntax' && this.runsAsYouType.peek())
        this.runSoon();
    });
  }

  async open(task: Task): Promise<void> {
    const opening = ++this.openings;
    this.runs++;
    this.goals.settle();
    clearTimeout(this.typingTimer);
    this.runner.warmUp(task.prepared?.usesP5 ?? false);
    const { work, notice } = await openWork(
      task,
      {
        store: this.store,
        trials: {
          passes: async (step, files) => (await import('./rehearsal')).passes(step, files),
          plays: async (step, files) => (await import('./rehearsal')).plays(step, files),
        },
        hasFrozen: (key) => this.marker.hasFrozen(key),
        fetchLesson,
        load: () => this.standIn(task).then(() => import('./carry-over/carry-over')),
      },
      new AbortController().signal,
    );
    const isOwnCode = !(task.prepared && sameFiles(work.files, task.starter));
    const isHeld = isOwnCode && (await this.marker.hasFrozen(task.key));
    if (opening !== this.openings) return;

    const draft = new Draft(this.store, work);
    this.marker.release();
    this.runner.retire();
    this.runner.playback.setPlaying(!wantsStillness());
    this.seed = task.seed ?? newSeed();
    const wanted = work.files.find(({ name }) => name === task.openFile) ?? mainFile(work.files);
    batch(() => {
      this.task.value = task;
      this.draft.value = draft;
      this.files.value = work.files;
      this.activeFile.value = wanted?.name ?? '';
      this.notice.value = isHeld ? { kind: 'notRun' } : notice;
    });
    this.editor.value?.open(work.files, this.activeFile.value);
    void draft.open(hashOf(task.starter));

    if (isHeld) {
      this.runner.clear();
      this.starting.value = false;
      return;
    }
    if (!sameFiles(work.files, task.starter)) await this.standIn(task);
    if (opening === this.openings) await this.start({ checks: work.edited });
  }

  /** The learner typed. */
  edit(files: Files): void {
    this.keep(files);
    void compiler.warmUp();
    if (this.runsAsYouType.value) this.runSoon();
  }

  /** The edit was a step in dragging a number or picking a colour, which the canvas follows now. */
  tune(isOver: boolean): void {
    this.isTuning = !isOver;
    clearTimeout(this.typingTimer);
    if (this.goals.checking.value) this.goals.settle();
    void (isOver ? this.start({ checks: true, isEdit: true }) : this.followTuning());
  }

  /** Starts afresh, with new random numbers. */
  run(): Promise<void> {
    this.seed = newSeed();
    this.runner.playback.setPlaying(true);
    return this.start({});
  }

  check(): Promise<void> {
    const [task, draft] = [this.task.value, this.draft.value];
    return task && draft ? this.goals.check(task, this.files.value, draft) : Promise.resolve();
  }

  /** Puts other code in the editor. What was there goes into the history, and can be had back. */
  replace(files: Files, reason: Version['reason']): Promise<void> {
    const before = this.files.value;
    this.keep(files, reason);
    if (!sameFiles(before, files)) this.notice.value = { kind: 'replaced', reason, before };
    this.editor.value?.replace(files);
    if (!files.some(({ name }) => name === this.activeFile.value)) {
      this.showFile(mainFile(files)?.name ?? '');
    }
    this.runner.retire();
    return this.start({ checks: true });
  }

  reset(): Promise<void> {
    return this.replace(this.task.value?.starter ?? [], 'reset');
  }

  showFile(name: string): void {
    this.activeFile.value = name;
    this.editor.value?.show(name);
  }

  setRunsAsYouType(on: boolean): void {
    this.runsAsYouType.value = on;
    setPreference('run-as-you-type', on ? null : 'off');
    clearTimeout(this.typingTimer);
  }

  /** The starter plays while the learner's own TypeScript waits for the compiler. */
  private async standIn({ starter, prepared, assets }: Task): Promise<void> {
    if (!prepared || !isTypeScript(starter) || compiler.esbuild.state.value === 'ready') return;
    await this.runner.run({ program: prepared, seed: this.seed, assets });
  }

  private keep(files: Files, reason?: Version['reason']): void {
    batch(() => {
      this.files.value = files;
      if (this.notice.value?.kind === 'replaced') this.notice.value = undefined;
    });
    const refused = refusal(files);
    if (refused) this.runner.refuse([refused]);
    else this.saved = this.draft.value?.save(files, reason) ?? this.saved;
  }

  private runSoon(): void {
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => {
      if (!this.editor.value?.composing) void this.start({ checks: true, isEdit: true });
    }, TYPING_PAUSE_MS);
  }

  /** While paused, a hidden run is quick enough to keep up with the hand. A real one is not. */
  private readonly followTuning = latestOnly(async () => {
    const [task, tools] = [this.task.value, this.tools.value];
    if (!task || !this.isTuning) return;
    if (!tools || this.runner.playback.playing.value) {
      await this.start({ checks: false, isEdit: true });
      return;
    }
    const compilation = await compileFor(task, this.files.value);
    if (this.isTuning && 'program' in compilation) tools.sketch.value = compilation.program;
  });

  /** Unless told, it checks a draft that is edited, which is known only once the draft is saved. */
  private async start({ checks, isEdit }: { checks?: boolean; isEdit?: boolean }): Promise<void> {
    const [task, files] = [this.task.value, this.files.value];
    if (!task) return;
    const run = ++this.runs;
    clearTimeout(this.typingTimer);
    this.starting.value = true;
    if (this.notice.value?.kind === 'notRun') this.notice.value = undefined;
    const [compilation, own] = await Promise.all([
      compileFor(task, files),
      assetsIn(files, this.store),
      this.saved,
    ]);
    if (run !== this.runs) return;

    this.filesRun = files;
    if ('problems' in compilation) this.runner.refuse(compilation.problems);
    else {
      if (compilation.program === task.prepared) this.marker.clear(task.key);
      else this.marker.mark(task.key);
      const options = { ...compilation, seed: this.seed, assets: { ...task.assets, ...own } };
      const timeline = this.tools.value?.timeline;
      // Someone who has paused wants to see this frame, even in a step about the first moments.
      const restarts = !isEdit || (task.restarts && this.runner.playback.playing.value);
      await (timeline && !restarts ? timeline.edit(options) : this.runner.run(options));
      if (run !== this.runs) return;
    }
    this.starting.value = false;
    if (this.tools.value && !this.isTuning) this.tools.value.sketch.value = undefined;
    if (!(checks ?? this.draft.value?.work.value.edited)) return;
    // Checks would only get stuck in the same place, and hold up the canvas while they did.
    const isStuck = this.runner.problems.value.some(({ kind }) => /^(endless|hang)$/.test(kind));
    if (isStuck) this.goals.settle('blocked');
    else void this.check();
  }
}
