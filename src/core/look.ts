import * as v from 'valibot';
import { RULES } from './rules';

// What the tools in a sandbox answer with. Like a report, it is parsed before the page uses it.

/** One frame's drawing calls, beginning with the state that the context was in. */
const drawLog = v.object({
  /** For each call, its index in `OPERATIONS` × 16, plus how many of `numbers` it takes. */
  codes: v.instance(Uint16Array),
  numbers: v.instance(Float32Array),
  /** JSON: the argument lists that are not all numbers. */
  extras: v.string(),
  /** Whether the frame hides all that was drawn before it. */
  covers: v.boolean(),
});

/** An `ImageData`, described here because Node has none. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
  colorSpace: 'srgb' | 'display-p3';
}

// A message cannot carry a tag of its own making, so only a real one passes.
const pixels = v.custom<Pixels>(
  (value) => Object.prototype.toString.call(value) === '[object ImageData]',
);

/** What is kept of one frame, to show it again without running the program. */
const cachedFrame = v.object({
  frame: v.pipe(v.number(), v.integer()),
  width: v.number(),
  height: v.number(),
  drawLog: v.optional(drawLog),
  /** The canvas at the end of the frame, perhaps scaled down. */
  still: v.optional(pixels),
  /** How the rest of the page looked. Missing if more than the canvas showed in its place. */
  surroundings: v.optional(v.string()),
});

export type DrawLog = v.InferOutput<typeof drawLog>;
export type CachedFrame = v.InferOutput<typeof cachedFrame>;

const point = v.object({ x: v.number(), y: v.number() });
const path = v.array(v.string());

const row = v.object({
  path,
  text: v.string(),
  kind: v.picklist(['number', 'branch', 'other']),
  /** For a list, the key that gives the number of its items. */
  countKey: v.optional(v.picklist(['length', 'size'])),
});

const selection = v.object({
  path,
  position: point,
  velocity: v.optional(point),
  acceleration: v.optional(point),
  fields: v.array(row),
  sight: v.optional(v.number()),
  neighbours: v.optional(v.array(point)),
  forces: v.array(v.object({ rule: v.picklist(RULES), vector: point })),
});

/** A 2D transform, `a` to `f`, from the program's own coordinates to its canvas on the page. */
const viewpoint = v.tuple([v.number(), v.number(), v.number(), v.number(), v.number(), v.number()]);

/** What Values and Inspect show. */
const figures = v.object({
  rows: v.optional(v.array(row)),
  samples: v.array(v.object({ plot: v.string(), frame: v.number(), value: v.number() })),
  selection: v.optional(selection),
});

export const lookSchema = v.object({
  tick: v.number(),
  /** Where the canvas is in the program's page, and the colour that shows through it. */
  canvas: v.object({
    left: v.number(),
    top: v.number(),
    width: v.number(),
    height: v.number(),
    background: v.string(),
  }),
  cachedFrames: v.array(cachedFrame),
  /** The pictures that draw logs have begun to use since the last look. */
  images: v.record(v.string(), pixels),
  ...figures.entries,
  viewpoint: v.optional(viewpoint),
});

const tracedFrame = v.object({
  frame: v.number(),
  /** Four numbers for each entity or shape: an id, x, y and a radius. */
  marks: v.instance(Float32Array),
  cleared: v.boolean(),
  words: v.array(v.string()),
});

export const traceResultSchema = v.object({
  tracedFrames: v.array(tracedFrame),
  picture: v.optional(pixels),
  /** Of the picture's frame. */
  figures: v.optional(figures),
  ending: v.picklist(['well', 'threw', 'stuck']),
  /** Whether the sandbox can take another program. */
  isReusable: v.boolean(),
});

export type Row = v.InferOutput<typeof row>;
export type Selection = v.InferOutput<typeof selection>;
export type Figures = v.InferOutput<typeof figures>;
export type Viewpoint = v.InferOutput<typeof viewpoint>;
export type Look = v.InferOutput<typeof lookSchema>;
export type TracedFrame = v.InferOutput<typeof tracedFrame>;
export type TraceResult = v.InferOutput<typeof traceResultSchema>;
