import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { experimentText } from '../../i18n/experiment';
import { announce } from '../../ui/announce';
import type { Tools } from '../tools/tools';
import { Experimenter } from './experimenter';
import { statusInWords } from './wording';

const known = new WeakMap<Tools, ReadonlySignal<Experimenter | undefined>>();

/** The open task's. Each task keeps its own while the page lasts, and leaving it cancels its runs. */
export function experimenterOf(tools: Tools): Experimenter | undefined {
  const current = known.get(tools) ?? followTasks(tools);
  known.set(tools, current);
  return current.value;
}

function followTasks(tools: Tools): ReadonlySignal<Experimenter | undefined> {
  const { workspace, inspector } = tools;
  const byTask = new Map<string, Experimenter>();
  const sources = {
    hasTime: () => tools.hasTime.value,
    plotted: () => tools.plotted.value,
    unfolded: () =>
      inspector.rows.peek().flatMap(({ kind, path }) => (kind === 'number' ? [path] : [])),
  };
  const current = computed(() => {
    const key = workspace.revision.value?.task.key;
    if (key === undefined) return undefined;
    const experimenter = byTask.get(key) ?? new Experimenter(workspace, sources);
    byTask.set(key, experimenter);
    return experimenter;
  });
  effect(() => {
    const experiment = current.value?.experiment.value;
    if (experiment?.status.peek() !== 'running') return undefined;
    const stopListening = experiment.status.subscribe((status) => {
      if (status !== 'running') announce(`${experimentText().title}: ${statusInWords(experiment)}`);
    });
    return () => {
      stopListening();
      experiment.cancel();
    };
  });
  return current;
}
