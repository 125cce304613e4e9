import * as v from 'valibot';
import { effect } from './effects';

// A sandbox runs other people's code, so the page parses whatever it says.

const place = v.object({ file: v.string(), line: v.number(), column: v.number() });
const when = { frame: v.number(), place: v.optional(place) };

const fault = v.variant('kind', [
  v.object({
    kind: v.literal('error'),
    name: v.string(),
    message: v.string(),
    inPromise: v.boolean(),
    ...when,
  }),
  v.object({ kind: v.literal('endless'), isLoop: v.boolean(), ...when }),
  v.object({ kind: v.picklist(['network', 'missingAsset']), address: v.string(), ...when }),
  v.object({ kind: v.literal('p5Version'), needs: v.number(), name: v.string(), ...when }),
  v.object({
    kind: v.literal('invalidNumber'),
    method: v.string(),
    argument: v.number(),
    /** `other` is something that was never a number, such as a colour. */
    value: v.picklist(['NaN', 'undefined', 'other']),
    /** Paths of the top-level values that were NaN at that moment, such as `ball.x`. */
    suspects: v.array(v.string()),
    ...when,
  }),
]);

/** Rows of cells, the headings first. */
const table = v.array(v.array(v.string()));

export const consoleLine = v.union([
  v.object({
    level: v.picklist(['log', 'warn', 'error']),
    text: v.string(),
    table: v.optional(table),
  }),
  v.object({ level: v.literal('omitted'), count: v.number() }),
]);

const request = v.union([
  v.object({
    kind: v.picklist(['prompt', 'confirm']),
    message: v.string(),
    preset: v.string(),
    tick: v.number(),
  }),
  v.object({ kind: v.literal('reload'), storage: v.record(v.string(), v.string()) }),
]);

/** One event, in a form that only a sandbox reads, and the tick that it came before. */
const recordedInput = v.object({ tick: v.number(), input: v.string() });

/** How a program stands, and what has happened since its last report. */
const reportSchema = v.object({
  frame: v.number(),
  /** A thrown error or a tripped guard has stopped the clock for good. */
  halted: v.boolean(),
  /** The program has stopped for something that only the page can do. */
  request: v.optional(request),
  /** Real milliseconds of script for each frame since the last report, if there was a frame. */
  frameCost: v.optional(v.number()),
  /** The size of the program's page, in CSS pixels. */
  size: v.object({ width: v.number(), height: v.number() }),
  /** The first thing that it has read which a replay could not give it again. */
  unrepeatable: v.optional(v.string()),
  isAlerting: v.optional(v.boolean()),
  effects: v.optional(v.array(effect)),
  faults: v.array(fault),
  lines: v.array(consoleLine),
  alerts: v.array(v.string()),
  inputs: v.array(recordedInput),
});

const progressSchema = v.object({
  frame: v.number(),
  /** True at the frame that was asked for, or if the program will go no further. */
  isOver: v.boolean(),
});

export const parseProgress = (said: unknown): Progress => v.parse(progressSchema, said);
export const parseReport = (said: unknown): Report => v.parse(reportSchema, said);

/** Something that went wrong in a running program. Its `place` is in the instrumented script. */
export type Fault = v.InferOutput<typeof fault>;
export type ConsoleLine = v.InferOutput<typeof consoleLine>;
export type ConsoleTable = v.InferOutput<typeof table>;
export type RecordedInput = v.InferOutput<typeof recordedInput>;
export type Request = v.InferOutput<typeof request>;
export type Report = v.InferOutput<typeof reportSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;
