import * as v from 'valibot';

/** Something that a program has done which only the page can carry out. The run goes on meanwhile. */
export const effect = v.variant('kind', [v.object({ kind: v.literal('fullscreen') })]);

export type Effect = v.InferOutput<typeof effect>;
