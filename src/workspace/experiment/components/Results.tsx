import type { JSX } from 'preact';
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

export function Results({ experimenter, experiment, onChoose }: Props): JSX.Element {
  const text = experimentText();
  const results = experiment.results.value;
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
