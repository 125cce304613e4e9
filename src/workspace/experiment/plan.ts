import type { Measuring } from '../../core/measuring';
import type { Revision, Start } from '../run/wanted';
import type { CodeNumber } from './code-numbers';

/** All that decides an experiment's runs, fixed when it starts. */
export interface Plan extends Measuring, Pick<Start, 'given' | 'budgetMs'> {
  revision: Revision;
  number: CodeNumber;
  /** From least to greatest. */
  values: number[];
  /** Each value is run with the seeds from 1 to this. */
  seeds: number;
  measureName: string;
}

/** Why a run is marked. Only one that `ended` early still has a number. */
export type Mark = 'threw' | 'stuck' | 'asks' | 'notNumber' | 'missing' | 'ended';

export interface Outcome {
  /** The last frame that it finished, as far as is known. */
  frame: number;
  measured?: number;
  mark?: Mark;
  /** What it threw. */
  message?: string;
  /** What it read that a replay could not give it again. */
  unrepeatable?: string;
}

export interface RunResult extends Outcome {
  value: number;
  seed: number;
}

/** One value's runs so far, by seed, and the mean of those that gave a number. */
export interface ValueResults {
  value: number;
  runs: RunResult[];
  mean?: number;
}

export function byValue({ values }: Plan, results: RunResult[]): ValueResults[] {
  return values.map((value) => {
    const runs = results.filter((run) => run.value === value);
    const numbers = runs.flatMap(({ measured }) => measured ?? []);
    const total = numbers.reduce((sum, each) => sum + each, 0);
    return { value, runs, mean: numbers.length > 0 ? total / numbers.length : undefined };
  });
}
