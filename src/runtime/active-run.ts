import type { StartOptions } from '../core/commands';
import type { Problem } from '../core/problem';
import type { Program } from '../core/program';
import type { Report } from '../core/report';
import type { Sandbox } from './sandbox';

/** A timer this slow or quicker gets its first frame at once, before the program is shown. */
const FIRST_FRAME_PATIENCE = 6;

/** A run that is on a stage. */
export interface ActiveRun {
  sandbox: Sandbox;
  /** With the input so far, and so all that is needed to play the run again. */
  options: StartOptions;
  /** False for a program that was shown, though broken, for want of a better one. */
  isGood: boolean;
  /** True if it is the run that was there before, at an earlier frame. */
  isRewind: boolean;
}

/** How a run gets to the frame at which it is first shown. */
export interface Entrance {
  /** Starts the program and plays it out of sight. False gives the run up. */
  begin(sandbox: Sandbox): Promise<boolean>;
  isRewind: boolean;
}

/** What goes along with every run, once the tools have arrived. */
export interface Attendant {
  /** Called just before a program is started from its beginning. */
  prepare(sandbox: Sandbox): void;
  /** Called after each report from the program on the stage. */
  hear(showing: ActiveRun, report: Report): Promise<void>;
}

export async function playFirstFrame(sandbox: Sandbox, options: StartOptions): Promise<boolean> {
  await sandbox.call('start', options);
  await sandbox.call('advance', 1, FIRST_FRAME_PATIENCE);
  return true;
}

/** New input takes the place of whatever was recorded from its tick onwards. */
export function withInputs(options: StartOptions, { inputs }: Report): StartOptions {
  const [first] = inputs;
  if (!first) return options;
  const earlier = options.inputs?.filter(({ tick }) => tick < first.tick) ?? [];
  return { ...options, inputs: earlier.concat(inputs) };
}

export async function problemsIn({ faults }: Report, program: Program): Promise<Problem[]> {
  if (faults.length === 0) return [];
  const { sourcePlace } = await import('../core/source-map');
  return faults.map((fault) => ({
    ...fault,
    place: fault.place && sourcePlace(fault.place, program),
  }));
}
