import * as v from 'valibot';

/** Something that a program has done which only the page can carry out. The run goes on meanwhile. */
export const effect = v.object({
  /** Counts from 1 in each run, so a replay gives each effect the number that it had before. */
  order: v.number(),
  /** An `Action`, which is parsed by code that most programs never need. */
  action: v.unknown(),
});

export type Effect = v.InferOutput<typeof effect>;
