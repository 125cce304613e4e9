import { experimentText } from '../../i18n/experiment';
import { download } from '../../ui/download';
import { fileName } from '../../ui/file-name';
import { requested } from '../../ui/requested-download';
import type { Experiment } from './experiment';

const nameFor = ({ plan }: Experiment, extension: string): string =>
  fileName([experimentText().title, plan.number.name], extension);

export async function saveCsv(experiment: Experiment): Promise<void> {
  const csv = await requested(import('./csv'));
  const text = csv?.resultsCsv(experiment.plan, experiment.results.peek());
  if (text) download(nameFor(experiment, 'csv'), text, 'text/csv');
}

export async function savePicture(experiment: Experiment): Promise<void> {
  const chart = await requested(import('./chart'));
  const picture = await chart?.chartPicture(experiment.plan, experiment.results.peek());
  if (picture) download(nameFor(experiment, 'png'), picture, 'image/png');
}
