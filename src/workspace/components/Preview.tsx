import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';
import { helpText } from '../../i18n/help';
import { Runner } from '../../runtime/runner';
import { siteResources } from '../../runtime/site-resources';
import { compileFor } from '../compile-task';
import { StageView } from './StageView';

/** A program running on a stage of its own, for as long as it is rendered. */
export function Preview(props: {
  title: string;
  task: Task;
  files: Files;
  seed: number;
}): JSX.Element {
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
