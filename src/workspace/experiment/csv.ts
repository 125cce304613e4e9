import { experimentText } from '../../i18n/experiment';
import { asText, toCsv } from '../../ui/spreadsheet';
import { byValue, type Plan, type RunResult } from './plan';
import { markInWords, measureInWords } from './wording';

/** A row for each run, with every digit of its number. */
export function resultsCsv(plan: Plan, results: RunResult[]): string {
  const text = experimentText();
  const { seed, frames, note } = text.columns;
  const head = [plan.number.name, seed, measureInWords(plan), text.mean, frames, note].map(asText);
  const rows = byValue(plan, results).flatMap(({ value, runs, mean }) =>
    runs.map((run) => [
      value,
      run.seed,
      run.measured ?? '',
      mean ?? '',
      run.frame,
      asText(markInWords(run)),
    ]),
  );
  return toCsv([head, ...rows]);
}
