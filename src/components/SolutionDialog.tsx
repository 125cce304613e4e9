import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { helpText } from '../i18n/help';
import type { Files } from '../protocol/program';
import { Runner } from '../runner/runner';
import { siteResources } from '../runner/site-resources';
import { compileFor } from '../workspace/compile-task';
import type { Task } from '../workspace/task';
import type { Workspace } from '../workspace/workspace';
import { Dialog } from './Dialog';
import { FilesDiff } from './FilesDiff';
import { Html } from './Html';
import { StageView } from './StageView';

function Preview(props: { title: string; task: Task; files: Files; seed: number }): JSX.Element {
  const { title, task, files, seed } = props;
  const runner = useMemo(() => new Runner(siteResources, title), [title]);
  useEffect(() => {
    void compileFor(task, files).then(async (compilation) => {
      if (!runner.stage.element.isConnected) return;
      if ('problems' in compilation) runner.refuse(compilation.problems);
      else await runner.run({ ...compilation, seed, assets: task.assets });
    });
    return () => runner.dispose();
  }, [runner]);
  const printed = runner.console.lines.value
    .slice(-4)
    .map((line) => ('text' in line ? line.text : '…'));
  return (
    <figure class="preview">
      <figcaption>{title}</figcaption>
      <StageView runner={runner} />
      {runner.problems.value.length > 0 && <p class="muted">{helpText().cannotPlay}</p>}
      {printed.length > 0 && <pre translate={false}>{printed.join('\n')}</pre>}
    </figure>
  );
}

interface Props {
  workspace: Workspace;
  task: Task;
  solution: NonNullable<Task['solution']>;
  onClose(): void;
}

export function SolutionDialog({ workspace, task, solution, onClose }: Props): JSX.Element {
  const text = helpText();
  const comparing = useSignal(false);
  const { seed, files } = workspace;
  const actions = (
    <>
      <button
        type="button"
        class="button"
        aria-pressed={comparing.value}
        onClick={() => {
          comparing.value = !comparing.value;
        }}
      >
        {text.runBoth}
      </button>
      <button
        type="button"
        class="button primary"
        onClick={() => {
          void workspace.replace(solution.files, 'solution');
          onClose();
        }}
      >
        {text.take}
      </button>
    </>
  );
  return (
    <Dialog title={text.solution} wide onClose={onClose} actions={actions}>
      {comparing.value && (
        <div class="previews">
          <Preview title={text.yours} task={task} files={files.value} seed={seed} />
          <Preview title={text.theirs} task={task} files={solution.files} seed={seed} />
        </div>
      )}
      <p class="muted">{text.solutionIntro}</p>
      <FilesDiff before={files.value} after={solution.files} />
      <Html class="prose solution-notes" html={solution.prose} />
    </Dialog>
  );
}
