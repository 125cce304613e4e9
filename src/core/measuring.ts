import * as v from 'valibot';
import type { StartOptions } from './commands';

// How an experiment takes one number from a run. What the sandbox answers is parsed before use.

/** A number at a path, as Values plots it, or one of the flock's plots. */
export type Measure = string[] | 'speed' | 'spacing' | 'alignment';

export interface Measuring {
  measure: Measure;
  /** Whether it is averaged over the frames, or else read after the last. */
  isMean: boolean;
  frames: number;
}

export const measurablesSchema = v.object({
  /** Paths, the main file's first. A list's length ends in `length` or `size`. */
  numbers: v.array(v.array(v.string())),
  lengths: v.array(v.array(v.string())),
  mayHaveFlock: v.boolean(),
});

export const measuredSchema = v.object({
  frame: v.number(),
  /** True at the last frame, or if the program will go no further. */
  isOver: v.boolean(),
  /** Once it is over. Left out if the program has no such number. */
  value: v.optional(v.union([v.number(), v.nan()])),
});

export type Measurables = v.InferOutput<typeof measurablesSchema>;
export type Measured = v.InferOutput<typeof measuredSchema>;

export interface MeasureCommands {
  /** What the program has now that could be measured. */
  measurables(): Measurables;
  /** Sets up another run to measure, in a sandbox that was started with no scripts. */
  startOver(options: StartOptions): Promise<void>;
  /** Plays on unpainted for about `ms`. A run is given the same `measuring` each time. */
  measure(measuring: Measuring, ms: number): Promise<Measured>;
}
