import * as z from 'zod/mini';
import { RULES } from './rules';

// What the tools in a sandbox answer with. Like a report, it is parsed before the page uses it.

/** One frame's drawing calls, beginning with the state that the context was in. */
const tape = z.object({
  /** For each call, its index in `OPERATIONS` × 16, plus how many of `numbers` it takes. */
  codes: z.instanceof(Uint16Array),
  numbers: z.instanceof(Float32Array),
  /** JSON: the argument lists that are not all numbers. */
  extras: z.string(),
  /** Whether the frame hides all that was drawn before it. */
  covers: z.boolean(),
});

const pixels = z.instanceof(ImageData);

/** What is kept of one frame, to show it again without running the program. */
const shot = z.object({
  frame: z.int(),
  width: z.number(),
  height: z.number(),
  tape: z.optional(tape),
  /** The canvas at the end of the frame, perhaps scaled down. */
  still: z.optional(pixels),
});

export type Tape = z.infer<typeof tape>;
export type Shot = z.infer<typeof shot>;

const point = z.object({ x: z.number(), y: z.number() });
const path = z.array(z.string());

const row = z.object({
  path,
  text: z.string(),
  kind: z.enum(['number', 'branch', 'other']),
});

const selection = z.object({
  path,
  position: point,
  velocity: z.optional(point),
  acceleration: z.optional(point),
  fields: z.array(row),
  sight: z.optional(z.number()),
  neighbours: z.optional(z.array(point)),
  forces: z.array(z.object({ rule: z.enum(RULES), vector: point })),
});

export const lookSchema = z.object({
  tick: z.number(),
  /** Where the canvas is in the program's page, and the colour that shows through it. */
  canvas: z.object({
    left: z.number(),
    top: z.number(),
    width: z.number(),
    height: z.number(),
    background: z.string(),
  }),
  shots: z.array(shot),
  /** The pictures that tapes have begun to use since the last look. */
  images: z.record(z.string(), pixels),
  rows: z.optional(z.array(row)),
  samples: z.array(z.object({ plot: z.string(), frame: z.number(), value: z.number() })),
  selection: z.optional(selection),
});

export const progressSchema = z.object({
  frame: z.number(),
  /** True at the frame that was asked for, or if the program will go no further. */
  isOver: z.boolean(),
});

const sighting = z.object({
  frame: z.number(),
  /** Four numbers for each thing or shape: an id, x, y and a radius. */
  marks: z.instanceof(Float32Array),
  cleared: z.boolean(),
  words: z.array(z.string()),
});

export const footageSchema = z.object({
  sightings: z.array(sighting),
  picture: z.optional(pixels),
  ending: z.enum(['well', 'threw', 'stuck']),
  /** Whether the sandbox can take another program. */
  isReusable: z.boolean(),
});

export type Row = z.infer<typeof row>;
export type Selection = z.infer<typeof selection>;
export type Look = z.infer<typeof lookSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type Sighting = z.infer<typeof sighting>;
export type Footage = z.infer<typeof footageSchema>;
