import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';
import { solutionText } from '../../i18n/solution';
import { Display } from '../../runtime/display';
import { pageClock } from '../../runtime/page-clock';
import { siteResources } from '../../runtime/site-resources';
import { prefersReducedMotion } from '../../ui/reduced-motion';
import { compileFor } from '../compile-task';
import { RunController } from '../run/run-controller';
import { StageView } from './StageView';

/** A program running on a stage of its own, for as long as it is rendered. */
export function Preview(props: {
  title: string;
  task: Task;
  files: Files;
  seed: number;
}): JSX.Element {
  const { title, task, files, seed } = props;
  const controller = useMemo(
    () =>
      new RunController({
        display: new Display(siteResources, title),
        clock: pageClock,
        compile: async () => ({ assets: task.assets, ...(await compileFor(task, files)) }),
      }),
    [title],
  );
  useEffect(() => {
    controller.setPlaying(!prefersReducedMotion());
    controller.start({ revision: { task, files }, start: { seed, replacesWorking: true } });
    return () => controller.dispose();
  }, [controller]);
  const { console, outcome } = controller.shown;
  const printed = console.lines.value.slice(-4).map((line) => ('text' in line ? line.text : '…'));
  return (
    <figure class="preview">
      <figcaption>{title}</figcaption>
      <StageView controller={controller} />
      {outcome.value?.problems[0] && <p class="muted">{solutionText().cannotPlay}</p>}
      {printed.length > 0 && <pre translate={false}>{printed.join('\n')}</pre>}
    </figure>
  );
}
