import { parse } from 'valibot';
import type { StartOptions } from '../../core/commands';
import { type Measured, type Measuring, measuredSchema } from '../../core/measuring';
import type { Report } from '../../core/report';
import type { HiddenRuns } from '../../runtime/hidden-runs';
import type { Outcome } from './plan';

/** How long a sandbox plays before it says how far it has got. */
const STRETCH_MS = 250;

/** Plays one hidden run for its number. Throws if its sandbox goes first. */
export function measureRun(
  hiddenRuns: Pick<HiddenRuns, 'play'>,
  options: StartOptions,
  { measure, isMean, frames }: Measuring,
  signal: AbortSignal,
  onFrame: (frame: number) => void,
): Promise<Outcome> {
  return hiddenRuns.play(options, signal, async (sandbox) => {
    for (;;) {
      const answer = await sandbox.call('measure', { measure, isMean, frames }, STRETCH_MS);
      const measured = parse(measuredSchema, answer);
      if (measured.isOver) return outcomeOf(measured, await sandbox.report(), frames);
      onFrame(measured.frame);
    }
  });
}

function outcomeOf({ frame, value }: Measured, report: Report, frames: number): Outcome {
  const { faults, halted, request, unrepeatable } = report;
  const facts = { frame, unrepeatable };
  const error = faults.findLast((fault) => fault.kind === 'error');
  if (faults.some(({ kind }) => kind === 'endless')) return { ...facts, mark: 'stuck' };
  if (request && request.kind !== 'reload') return { ...facts, mark: 'asks' };
  // A rejected promise halts nothing, but may be why an `async` loop has ended.
  if (halted || (error && frame < frames)) {
    return { ...facts, mark: 'threw', message: error && `${error.name}: ${error.message}` };
  }
  if (value === undefined) return { ...facts, mark: 'missing' };
  if (!Number.isFinite(value)) return { ...facts, mark: 'notNumber' };
  return { ...facts, measured: value, mark: frame < frames ? 'ended' : undefined };
}
