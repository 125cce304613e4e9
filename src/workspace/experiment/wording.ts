import { shortNumber } from '../../core/short-number';
import { experimentText } from '../../i18n/experiment';
import type { Experiment } from './experiment';
import type { Plan, RunResult } from './plan';
import {
  type Mistake,
  MOST_DIGITS,
  MOST_FRAMES,
  MOST_RUNS,
  MOST_SEEDS,
  MOST_VALUES,
} from './settings';

const LIMITS: Partial<Record<Mistake['kind'], number>> = {
  tooManyDigits: MOST_DIGITS,
  tooManyValues: MOST_VALUES,
  seeds: MOST_SEEDS,
  tooManyRuns: MOST_RUNS,
  frames: MOST_FRAMES,
};

export function mistakeInWords({ kind }: Mistake): string {
  return experimentText().mistakes[kind]((LIMITS[kind] ?? 0).toLocaleString('en'));
}

export function statusInWords({ status, results, runCount }: Experiment): string {
  return experimentText().status[status.value](results.value.length, runCount);
}

/** Such as "hunters.length after 3600 frames". */
export function measureInWords({ measureName, isMean, frames }: Plan): string {
  return experimentText()[isMean ? 'meanTitle' : 'endTitle'](measureName, frames);
}

export function runInWords({ number }: Plan, { value, seed }: RunResult): string {
  return experimentText().run(number.name, value, seed);
}

/** Empty for a run that is not marked. */
export function markInWords({ mark, frame, message }: RunResult): string {
  const words = mark ? experimentText().marks[mark](frame) : '';
  return message ? `${words} (${message})` : words;
}

export function outcomeInWords(run: RunResult): string {
  const number = run.measured === undefined ? '' : shortNumber(run.measured);
  return [number, markInWords(run)].filter(Boolean).join(' · ');
}
