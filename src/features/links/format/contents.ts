// What each kind of token holds. Key order matters to length: the dictionary follows it.
import * as z from 'zod/mini';
import { MOST_FILES } from '../../../core/program-limits';
import { LONGEST_NAME, LONGEST_NOTE, LONGEST_TITLE, MOST_OWN_TASKS, MOST_STEPS } from '../limits';

const text = (longest: number) => z.string().check(z.maxLength(longest));
const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.array(item).check(z.maxLength(most));

const count = z.int().check(z.gte(0));
const id = z.string().check(z.regex(/^[a-z0-9]{1,16}$/));
const file = z.object({ name: text(LONGEST_TITLE), text: z.string() });
const files = list(file, MOST_FILES).check(z.minLength(1));
/** `lesson/step`. A lesson's id goes into an address, so it may not be a path. */
const stepKey = z.string().check(z.regex(/^[^./\\][^/\\]*\/.+$/), z.maxLength(LONGEST_TITLE));

const program = z.object({
  seed: z.number(),
  /** The lesson whose pictures the program may load. */
  lesson: z.optional(z.string().check(z.regex(/^[^./\\][^/\\]*$/))),
  files,
});

const ownTask = z.object({
  id,
  title: text(LONGEST_TITLE),
  text: text(LONGEST_NOTE),
  starter: z.string(),
});

const assignment = z.object({
  /** Stays the same when a teacher changes the assignment. */
  id,
  title: text(LONGEST_TITLE),
  note: text(LONGEST_NOTE),
  /** A day in the pupil's own calendar, or empty. */
  due: z.union([z.literal(''), z.iso.date()]),
  language: text(10),
  hints: z.boolean(),
  solutions: z.boolean(),
  tasks: list(ownTask, MOST_OWN_TASKS),
  steps: list(stepKey, MOST_STEPS),
  /** The fingerprint of each of `steps` when it was assigned, end to end. */
  fingerprints: z.string(),
});

const handIn = z
  .object({
    name: text(LONGEST_NAME),
    /** Seconds since 1970, by the pupil's clock. */
    time: count.check(z.lte(1e11)),
    assignment,
    /** One for each step and then each task. `files` are places in the list below. */
    work: list(
      z.object({ hints: count, solution: z.boolean(), files: list(count, MOST_FILES) }),
      MOST_STEPS + MOST_OWN_TASKS,
    ),
    /** Most files are the same from step to step, so each is given once. */
    files: z.array(file),
  })
  .check(
    z.refine(({ work, files }) =>
      work.every((step) => step.files.every((at) => at < files.length)),
    ),
  );

const feedback = z.object({
  name: text(LONGEST_NAME),
  title: text(LONGEST_TITLE),
  comment: text(LONGEST_NOTE),
  steps: list(
    z.object({ title: z.string(), comment: text(LONGEST_NOTE), program }),
    MOST_STEPS + MOST_OWN_TASKS,
  ),
});

export const SCHEMAS = { program, assignment, handIn, feedback };

export type SharedProgram = z.infer<typeof program>;
export type OwnTask = z.infer<typeof ownTask>;
export type Assignment = z.infer<typeof assignment>;
export type HandIn = z.infer<typeof handIn>;
export type Feedback = z.infer<typeof feedback>;
export type Contents = { [Kind in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Kind]> };
