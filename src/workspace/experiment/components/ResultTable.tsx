import type { JSX } from 'preact';
import { shortNumber } from '../../../core/short-number';
import { experimentText } from '../../../i18n/experiment';
import { byValue, type Plan, type RunResult } from '../plan';
import { markInWords, measureInWords, outcomeInWords, runInWords } from '../wording';

/** More would only repeat themselves, and each is on its run's button too. */
const MOST_NOTES = 6;

interface Props {
  plan: Plan;
  results: RunResult[];
  playing?: RunResult;
  onChoose(run: RunResult): void;
}

const signOf = ({ mark }: RunResult): string => (mark === 'ended' ? '▲ ' : mark ? '✕ ' : '');

/** A row for each value and a column for each seed. Each run is a button that plays it. */
export function ResultTable({ plan, results, playing, onChoose }: Props): JSX.Element {
  const text = experimentText();
  const seeds = Array.from({ length: results.at(-1)?.seed ?? 1 }, (_, index) => index + 1);
  const marked = results.filter(({ mark }) => mark).sort((a, b) => a.value - b.value);
  const isLike = (run: RunResult) => (other: RunResult) =>
    other.value === run.value && other.mark === run.mark;
  const noted = marked.filter((run) => marked.find(isLike(run)) === run).slice(0, MOST_NOTES);
  const button = (run: RunResult): JSX.Element => {
    const label = text.play(runInWords(plan, run), outcomeInWords(run));
    return (
      <button
        type="button"
        data-mark={run.mark}
        aria-label={label}
        title={label}
        aria-current={run === playing}
        onClick={() => onChoose(run)}
      >
        {signOf(run)}
        {run.measured !== undefined && shortNumber(run.measured)}
      </button>
    );
  };
  return (
    <>
      <div class="run-table">
        <table>
          <caption>{measureInWords(plan)}</caption>
          <thead>
            <tr>
              <th scope="col" translate={false}>
                {plan.number.name}
              </th>
              <th scope="col">{text.mean}</th>
              {seeds.map((seed) => (
                <th key={seed} scope="col">
                  {text.seed(seed)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byValue(plan, results).map(({ value, runs, mean }) => (
              <tr key={value}>
                <th scope="row">{value}</th>
                <td class="mean">{mean !== undefined && shortNumber(mean)}</td>
                {seeds.map((seed) => {
                  const run = runs[seed - 1];
                  return <td key={seed}>{run && button(run)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {marked.length > 0 && (
        <ul class="marked-runs muted">
          {noted.map((run) => (
            <li key={`${run.value} ${run.seed}`}>
              {signOf(run)}
              {runInWords(plan, run)}: {markInWords(run)}
            </li>
          ))}
          {marked.length > noted.length && <li>{text.moreMarked(marked.length - noted.length)}</li>}
          {marked.some(({ mark }) => mark !== 'ended') && <li>{text.leftOutOfMean}</li>}
        </ul>
      )}
    </>
  );
}
