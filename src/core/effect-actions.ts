import * as v from 'valibot';

export const actionSchema = v.variant('kind', [
  /** A change to `localStorage`. `null` removes the item. */
  v.object({ kind: v.literal('store'), key: v.string(), value: v.nullable(v.string()) }),
  /** A download: its bytes, or else the address that its link gave. */
  v.object({
    kind: v.literal('file'),
    name: v.string(),
    content: v.union([v.instance(Blob), v.string()]),
  }),
  v.object({ kind: v.literal('fullscreen'), isOn: v.boolean() }),
]);

export type Action = v.InferOutput<typeof actionSchema>;
