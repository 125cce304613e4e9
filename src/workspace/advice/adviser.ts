import { batch, effect, signal } from '@preact/signals';
import { compiler, isTypeScript } from '../../compiler/client';
import { type Files, sameFiles } from '../../core/program';
import { refusal } from '../../core/program-limits';
import type { Workspace } from '../workspace';
import type { Advice } from './advice';
import { EmptyCanvasWatcher } from './empty-canvas-watcher';
import { explain } from './explain';
import { outdated } from './outdated';
import { Reading } from './reading';
import { types } from './types/client';

const SETTLE_MS = 50;
const TYPING_SETTLE_MS = 400;

const isSame = (a: Advice, b: Advice): boolean =>
  a.text === b.text && a.place?.file === b.place?.file;

/** Keeps a workspace's advice up to date, and marked in its editor. */
export class Adviser {
  readonly advice = signal<Advice[]>([]);
  /** Why the canvas is empty, where that need not be a mistake. */
  readonly emptyCanvas = signal<Advice | undefined>(undefined);
  /** The newest advice, for a screen reader. It changes once for each new problem. */
  readonly news = signal<Advice | undefined>(undefined);
  private readonly watcher: EmptyCanvasWatcher;
  private readonly stops: (() => void)[];
  /** The text that the runner's problems, and the advice, are about. */
  private problemFiles: Files = [];
  private adviceFiles: Files = [];
  private turn = 0;

  constructor(private readonly workspace: Workspace) {
    const { runner, files, editor } = workspace;
    this.watcher = new EmptyCanvasWatcher(runner);
    this.stops = [
      () => this.watcher.dispose(),
      runner.problems.subscribe(() => {
        this.problemFiles = workspace.filesRun;
        this.watcher.forget();
      }),
      effect(() => {
        const causes = [files, runner.problems, this.watcher.sightings, types.ready];
        // Reading a signal is what makes this run again when it changes.
        for (const cause of causes) void cause.value;
        const wait = editor.value?.typing.value ? TYPING_SETTLE_MS : SETTLE_MS;
        const turn = ++this.turn;
        const timer = setTimeout(() => this.refresh(turn), wait);
        return () => clearTimeout(timer);
      }),
      // The compiler comes first: Run needs it, and they would share a slow connection.
      effect(() => {
        const mayLoad = compiler.esbuild.state.value === 'ready' && !workspace.starting.value;
        if (mayLoad && isTypeScript(files.peek())) void types.start(files.peek());
      }),
    ];
  }

  /** Makes the mend as one edit, which the editor can undo. */
  fix({ fixed, place }: Advice): void {
    const { workspace } = this;
    if (!fixed || !sameFiles(this.adviceFiles, workspace.files.value)) return;
    const files = this.adviceFiles.map((file) => (file.name === fixed.name ? fixed : file));
    workspace.editor.value?.replace(files);
    workspace.edit(files);
    this.advice.value = [];
    if (!workspace.runsAsYouType.value) void workspace.run();
    workspace.runner.problems.value = [];
    this.goTo(place?.file === fixed.name ? place : { file: fixed.name, line: 1, column: 0 });
  }

  goTo(place: Advice['place']): void {
    if (!place) return;
    this.workspace.showFile(place.file);
    this.workspace.editor.value?.goTo(place);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private async refresh(turn: number): Promise<void> {
    const files = this.workspace.files.value;
    const editor = this.workspace.editor.value;
    // Changing the marks beside a half-composed word would disturb the input method.
    if (editor?.composing) return;
    const found = await this.adviceFor(files);
    if (turn !== this.turn) return;

    const isCurrent = sameFiles(files, this.workspace.filesRun) && found.length === 0;
    const empty = isCurrent
      ? this.watcher.sightings.value?.conclude(new Reading(files))
      : undefined;
    if (empty?.isMistake) found.push(empty.advice);
    const isNew = (advice: Advice): boolean =>
      !this.advice.value.some((old) => isSame(old, advice));
    // Half-typed code is always wrong. Advice may go while the learner types, but none comes.
    const advice = editor?.typing.value ? found.filter((each) => !isNew(each)) : found;
    this.adviceFiles = files;
    batch(() => {
      this.news.value = advice.find(isNew) ?? (advice.length > 0 ? this.news.value : undefined);
      this.advice.value = advice;
      this.emptyCanvas.value = empty?.isMistake ? undefined : empty?.advice;
    });
    editor?.mark(advice);
  }

  private async adviceFor(files: Files): Promise<Advice[]> {
    const { problemFiles } = this;
    const refused = refusal(files);
    if (refused) return explain(files, [refused]);
    const problems = this.workspace.runner.problems.value;
    if (problems.length > 0 && !sameFiles(problemFiles, files)) {
      return explain(problemFiles, problems).map((each) => outdated(each, problemFiles, files));
    }
    return explain(files, problems, isTypeScript(files) ? await types.ask('problems', files) : []);
  }
}
