// What each kind of token holds. Key order matters to length: the dictionary follows it.
import * as v from 'valibot';
import { DATA_URL } from '../../../core/data-url';
import { LONGEST_GUESS } from '../../../core/exercise';
import { MOST_FILES } from '../../../core/program-limits';
import {
  LONGEST_NAME,
  LONGEST_NOTE,
  LONGEST_TITLE,
  MOST_OWN_TASKS,
  MOST_STEPS,
  MOST_UNPACKED_BYTES,
} from '../limits';

const text = (longest: number) => v.pipe(v.string(), v.maxCodePoints(longest));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

/** With the order file. */
const LONGEST_FILE_LIST = MOST_FILES + 1;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/));
const file = v.object({ name: text(LONGEST_TITLE), text: v.string() });
const files = v.pipe(list(file, LONGEST_FILE_LIST), v.minLength(1));
/** `lesson/step`. A lesson's id goes into an address, so it may not be a path. */
const stepKey = v.pipe(text(LONGEST_TITLE), v.regex(/^[^./\\][^/\\]*\/.+$/));
/** `isoDate` alone lets 30 February through. */
const day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((written) => new Date(written).toJSON()?.startsWith(written)),
);

/** Data URLs by the text of their stubs. */
const assets = v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(DATA_URL))));

/** Many stubs may stand for the same bytes, and a sandbox is sent a copy for each. */
const fitsOnceOpened = (
  stubs: ({ text: string } | undefined)[],
  urls: Record<string, string> = {},
): boolean =>
  stubs.reduce((sum, stub) => sum + (urls[stub?.text ?? '']?.length ?? 0), 0) <=
  MOST_UNPACKED_BYTES;

const program = v.pipe(
  v.object({
    seed: v.pipe(v.number(), v.finite()),
    title: v.optional(text(LONGEST_TITLE)),
    /** The lesson whose pictures the program may load. */
    lesson: v.optional(v.pipe(v.string(), v.regex(/^[^./\\][^/\\]*$/))),
    files,
    assets,
  }),
  v.check(({ files, assets }) => fitsOnceOpened(files, assets)),
);

const ownTask = v.object({
  id,
  title: text(LONGEST_TITLE),
  text: text(LONGEST_NOTE),
  starter: v.string(),
});

const assignment = v.object({
  /** Stays the same when a teacher changes the assignment. */
  id,
  title: text(LONGEST_TITLE),
  note: text(LONGEST_NOTE),
  /** A day in the pupil's own calendar, or empty. */
  due: v.union([v.literal(''), day]),
  language: text(10),
  hints: v.boolean(),
  solutions: v.boolean(),
  tasks: list(ownTask, MOST_OWN_TASKS),
  steps: list(stepKey, MOST_STEPS),
  /** The fingerprint of each of `steps` when it was assigned, end to end. */
  fingerprints: v.string(),
});

const handIn = v.pipe(
  v.object({
    name: text(LONGEST_NAME),
    /** Seconds since 1970, by the pupil's clock. */
    time: v.pipe(count, v.maxValue(1e11)),
    assignment,
    /** One for each step and then each task. `files` are places in the list below. */
    work: list(
      v.object({
        hints: count,
        solution: v.boolean(),
        files: list(count, LONGEST_FILE_LIST),
        variant: v.optional(count),
        guess: v.optional(text(LONGEST_GUESS)),
      }),
      MOST_STEPS + MOST_OWN_TASKS,
    ),
    /** Most files are the same from step to step, so each is given once. */
    files: v.array(file),
    assets,
  }),
  v.check(({ work, files }) => work.every((step) => step.files.every((at) => at < files.length))),
  v.check(({ work, files, assets }) =>
    work.every((step) =>
      fitsOnceOpened(
        step.files.map((at) => files[at]),
        assets,
      ),
    ),
  ),
);

const feedback = v.object({
  name: text(LONGEST_NAME),
  title: text(LONGEST_TITLE),
  comment: text(LONGEST_NOTE),
  steps: list(
    v.object({ title: v.string(), comment: text(LONGEST_NOTE), program }),
    MOST_STEPS + MOST_OWN_TASKS,
  ),
  /** Of all the steps' programs, which mostly share them. */
  assets,
});

export const SCHEMAS = { program, assignment, handIn, feedback };

export type SharedProgram = v.InferOutput<typeof program>;
export type OwnTask = v.InferOutput<typeof ownTask>;
export type Assignment = v.InferOutput<typeof assignment>;
export type HandIn = v.InferOutput<typeof handIn>;
export type Feedback = v.InferOutput<typeof feedback>;
export type Contents = { [Kind in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Kind]> };
