import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { experimentText } from '../../../i18n/experiment';
import { lazy } from '../../../ui/components/lazy';
import type { Experiment } from '../experiment';
import type { Experimenter } from '../experimenter';
import type { RunResult } from '../plan';
import { saveCsv, savePicture } from '../save';
import { ResultTable } from './ResultTable';

const ChartView = lazy(async () => (await import('./ChartView')).ChartView);

interface Props {
  experimenter: Experimenter;
  experiment: Experiment;
  onChoose(run: RunResult): void;
}

const REDRAW_MS = 600;

/** Drawing takes time from the runs, so while they go on the results are read only now and then. */
function useResults(experiment: Experiment): RunResult[] {
  const isRunning = experiment.status.value === 'running';
  const [sample, setSample] = useState({ experiment, results: experiment.results.peek() });
  useEffect(() => {
    if (!isRunning) return undefined;
    const read = (): void => setSample({ experiment, results: experiment.results.peek() });
    const timer = setInterval(read, REDRAW_MS);
    return () => clearInterval(timer);
  }, [experiment, isRunning]);
  return isRunning && sample.experiment === experiment ? sample.results : experiment.results.peek();
}

export function Results({ experimenter, experiment, onChoose }: Props): JSX.Element {
  const text = experimentText();
  const results = useResults(experiment);
  const shown = {
    plan: experiment.plan,
    results,
    playing: experimenter.played.value?.run,
    onChoose,
  };
  const unrepeatable = results.find((run) => run.unrepeatable)?.unrepeatable;
  return (
    <>
      {experimenter.isOutdated.value && <p class="notice warning">{text.outdated}</p>}
      {unrepeatable && <p class="notice warning">{text.unrepeatable(unrepeatable)}</p>}
      <div class="run-chart">
        <ChartView {...shown} />
      </div>
      <div class="row">
        <span class="muted spacer">{text.choose}</span>
        <button type="button" class="button" onClick={() => saveCsv(experiment)}>
          {text.saveCsv}
        </button>
        <button type="button" class="button" onClick={() => savePicture(experiment)}>
          {text.savePicture}
        </button>
      </div>
      <ResultTable {...shown} />
    </>
  );
}
