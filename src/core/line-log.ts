import * as v from 'valibot';
import type { Point } from './drawing';
import type { Site } from './line-sites';
import type { Path } from './tools';

// What a sandbox says about the inside of a frame. A statement is known by its count: the first
// that the frame runs is 1. Coming back to one after a call adds a half to the count so far.

/** How many statements one log holds. */
export const MOST_STEPS = 10_000;

const whole = v.pipe(v.number(), v.integer());

/** A value that a statement read or changed. */
const note = v.object({
  /** A `setting` is a change to something of the browser's, such as `ctx.fillStyle`. */
  kind: v.picklist(['read', 'test', 'change', 'setting']),
  name: v.string(),
  text: v.string(),
  before: v.optional(v.string()),
  /** The function that declares the variable at the root of `name`. */
  home: whole,
});

/** One call of a function, one turn of a loop, or the top level. */
const scope = v.object({
  site: whole,
  /** The index of the scope that it began in, or -1. */
  parent: whole,
  /** From 1 for a turn, and 0 for the test that ends a loop. A call has none. */
  turn: v.optional(whole),
  /** The count at which its loop began, which the turns of one run of the loop share. */
  began: v.optional(v.number()),
  /** A call's parameters. */
  notes: v.array(note),
});

const step = v.object({
  site: whole,
  count: v.number(),
  /** The count once the statement's calls are over. */
  end: v.number(),
  scope: whole,
  notes: v.array(note),
});

export const lineLogSchema = v.object({
  steps: v.pipe(v.array(step), v.maxLength(2 * MOST_STEPS)),
  scopes: v.pipe(
    v.array(scope),
    v.check((scopes) => scopes.every(({ parent }, index) => parent < index)),
  ),
  /** How many statements the frame ran. */
  total: v.number(),
  /** The last count that the log covers. */
  until: v.number(),
  /** Each statement that runs after that, with the count at which it first does. */
  later: v.array(v.tuple([whole, v.number()])),
  /** The same, for those that run before the log begins. */
  earlier: v.array(v.tuple([whole, v.number()])),
  /** The count of the statement that painted each shape. */
  shapes: v.instance(Float64Array),
  ending: v.picklist(['well', 'threw', 'givenUp', 'notReached']),
  /** Whether it keeps to the subject that was asked for. */
  hasSubject: v.boolean(),
  /** Set if the subject moved in its list, to where it was when the frame began. */
  subjectWasAt: v.optional(whole),
});

export const pictureSchema = v.optional(
  v.object({ width: whole, height: whole, data: v.instance(Uint8ClampedArray) }),
);

export const shapeSchema = v.optional(v.number());

/** Where a NaN or an `undefined` was first made. */
const origin = v.object({
  kind: v.picklist([
    ...(['noField', 'noItem', 'noArgument', 'noReturn', 'noValue'] as const),
    ...(['sum', 'result', 'written', 'unknown'] as const),
  ]),
  site: whole,
  frame: whole,
  count: v.number(),
  value: v.string(),
  /** The missing key, the function's name, or the sum with its numbers filled in. */
  detail: v.string(),
  /** The keys that the object does have. */
  keys: v.optional(v.array(v.string())),
  length: v.optional(v.number()),
  /** The site that made the object, or of the function or the call that left the value out. */
  other: v.optional(whole),
  /** The statement that called the function in which it was made. */
  caller: v.optional(whole),
});

export const originSchema = v.optional(origin);

export type Note = v.InferOutput<typeof note>;
export type LoggedScope = v.InferOutput<typeof scope>;
export type Step = v.InferOutput<typeof step>;
export type LineLog = v.InferOutput<typeof lineLogSchema>;
export type LinePicture = v.InferOutput<typeof pictureSchema>;
export type Origin = v.InferOutput<typeof origin>;

/** What to log of one frame. */
export interface LogRequest {
  frame: number;
  /** The count of the first statement to keep. */
  from: number;
  /** The first frame that still shows when this one begins. */
  paintsFrom: number;
  /** How long the frame may go on once the log is full. */
  patienceMs: number;
  /** The thing to keep to, by its path when the frame ends. */
  subject?: Path;
  /** Its index when the frame begins, if that is another. */
  subjectWasAt?: number;
}

/** Which drawing call to find the cause for. */
export interface OriginRequest {
  frame: number;
  method: string;
  argument: number;
  /** Values are followed in the set-up, and from this frame on. */
  followsFrom: number;
}

/** What a sandbox can also be asked once it has been sent the script for Lines. */
export interface LineCommands {
  /** Comes before `start`, which is given the instrumented program. */
  useSites(sites: Site[]): void;
  /** Has a frame logged, when the run gets there. */
  logFrame(request: LogRequest): void;
  lineLog(): LineLog;
  /** The canvas once the statement with this count has run. */
  pictureAt(count: number): LinePicture;
  /** The count of the statement that drew at a point, given as shares of the canvas's sides. */
  shapeAt(point: Point, count: number): number | undefined;
  /** Has values followed, as the run goes on. */
  followValues(request: OriginRequest): void;
  origin(): Origin | undefined;
}
