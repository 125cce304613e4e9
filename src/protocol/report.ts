import * as z from 'zod/mini';

// A sandbox runs other people's code, so the page parses whatever it says.

const place = z.object({ file: z.string(), line: z.number(), column: z.number() });
const when = { frame: z.number(), place: z.optional(place) };

const fault = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('error'),
    name: z.string(),
    message: z.string(),
    inPromise: z.boolean(),
    ...when,
  }),
  z.object({ kind: z.literal('endless'), isLoop: z.boolean(), ...when }),
  z.object({ kind: z.enum(['network', 'missingAsset']), address: z.string(), ...when }),
  z.object({ kind: z.literal('p5Version'), needs: z.number(), name: z.string(), ...when }),
  z.object({
    kind: z.literal('invalidNumber'),
    method: z.string(),
    argument: z.number(),
    /** `other` is something that was never a number, such as a colour. */
    value: z.enum(['NaN', 'undefined', 'other']),
    /** Paths of the top-level values that were NaN at that moment, such as `ball.x`. */
    suspects: z.array(z.string()),
    ...when,
  }),
]);

const consoleLine = z.union([
  z.object({ level: z.enum(['log', 'warn', 'error']), text: z.string() }),
  z.object({ level: z.literal('omitted'), count: z.number() }),
]);

const input = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['pointermove', 'pointerdown', 'pointerup', 'pointerleave']),
    x: z.number(),
    y: z.number(),
    button: z.number(),
    buttons: z.number(),
    pointerId: z.number(),
    pointerType: z.string(),
  }),
  z.object({ type: z.literal('wheel'), x: z.number(), y: z.number(), deltaY: z.number() }),
  z.object({
    type: z.enum(['keydown', 'keyup']),
    key: z.string(),
    code: z.string(),
    keyCode: z.number(),
    repeat: z.boolean(),
    shiftKey: z.boolean(),
    control: z.optional(z.number()),
  }),
  z.object({
    type: z.literal('control'),
    event: z.enum(['input', 'change', 'click']),
    /** Which of the page's sliders, boxes and buttons it is. */
    control: z.number(),
    value: z.string(),
    checked: z.boolean(),
  }),
]);

const request = z.union([
  z.object({
    kind: z.enum(['prompt', 'confirm']),
    message: z.string(),
    preset: z.string(),
    tick: z.number(),
  }),
  z.object({ kind: z.literal('reload'), storage: z.record(z.string(), z.string()) }),
]);

const recordedInput = z.object({ tick: z.number(), input });

/** How a program stands, and what has happened since its last report. */
export const reportSchema = z.object({
  frame: z.number(),
  /** A thrown error or a tripped guard has stopped the clock for good. */
  halted: z.boolean(),
  /** The program has stopped for something that only the page can do. */
  request: z.optional(request),
  /** Real milliseconds of script for each frame since the last report, if there was a frame. */
  frameCost: z.optional(z.number()),
  /** The size of the program's page, in CSS pixels. */
  size: z.object({ width: z.number(), height: z.number() }),
  faults: z.array(fault),
  lines: z.array(consoleLine),
  alerts: z.array(z.string()),
  inputs: z.array(recordedInput),
});

/** Something that went wrong in a running program. Its `place` is in the instrumented script. */
export type Fault = z.infer<typeof fault>;
export type ConsoleLine = z.infer<typeof consoleLine>;
export type Input = z.infer<typeof input>;
export type RecordedInput = z.infer<typeof recordedInput>;
export type Request = z.infer<typeof request>;
export type Report = z.infer<typeof reportSchema>;
