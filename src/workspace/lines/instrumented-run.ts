import script from 'fledge:sandbox-lines';
import { instrument } from '../../compiler/instrumenter';
import type { StartOptions } from '../../core/commands';
import type { Detail, Site } from '../../core/line-sites';
import type { Files } from '../../core/program';
import { abortable } from '../../runtime/abort';
import type { Sandbox } from '../../runtime/sandbox';
import { hiddenRuns } from '../../runtime/site-hidden-runs';

/** A run that has been on screen, or has failed on the way there. */
export interface PlayedRun {
  options: StartOptions;
  files: Files;
}

export interface InstrumentedRun {
  sandbox: Sandbox;
  sites: Site[];
  /** Plays the set-up. */
  start(): Promise<void>;
}

/** A hidden sandbox that is ready to repeat a run with an instrumented copy of its program. */
export async function openInstrumented(
  { options, files }: PlayedRun,
  detail: Detail,
  signal: AbortSignal,
): Promise<InstrumentedRun> {
  const opening = hiddenRuns.open(options.program, signal);
  const all = Promise.all([
    instrument(options.program, files, detail),
    opening,
    opening.then((sandbox) => sandbox.call('loadTools', script)),
  ]);
  try {
    const [{ program, sites }, sandbox] = await abortable(all, signal);
    await sandbox.call('useSites', sites);
    return { sandbox, sites, start: () => sandbox.call('start', { ...options, program }) };
  } catch (error) {
    opening.then((sandbox) => sandbox.dispose()).catch(() => undefined);
    throw error;
  }
}
