import * as v from 'valibot';
import type { Script } from './program';
import { consoleLine } from './report';

/** The part of JavaScript that can only read. `source` is the text of what is being looked into. */
export type Query =
  | { kind: 'value'; value: string | number | boolean | null }
  | { kind: 'name'; name: string }
  | Member
  | { kind: 'call'; callee: Query; args: Item[] }
  | { kind: 'unary'; operator: string; operand: Query }
  | { kind: 'binary'; operator: string; left: Query; right: Query }
  | { kind: 'choice'; test: Query; yes: Query; no: Query }
  | { kind: 'array'; items: Item[] }
  | { kind: 'object'; fields: [string, Query][] }
  | { kind: 'arrow'; parameters: string[]; body: Query };

export type Member = { kind: 'member'; owner: Query; key: Query; source: string };
export type Item = { query: Query; isSpread: boolean };

const moment = v.object({
  frame: v.number(),
  tick: v.number(),
  /** `error`: a replay stops in the same place. `cut`: it was cut short, and can run nothing more. */
  stop: v.optional(v.picklist(['error', 'cut'])),
});

const reply = v.variant('kind', [
  v.object({ kind: v.literal('value'), text: v.string(), lines: v.array(consoleLine) }),
  v.object({ kind: v.literal('threw'), message: v.string() }),
  v.object({ kind: v.literal('nothingThere'), name: v.string(), value: v.string() }),
  v.object({ kind: v.literal('cut') }),
]);

export const answerSchema = v.object({ moment, reply: v.optional(reply) });

/** How far a run has got. */
export type Moment = v.InferOutput<typeof moment>;
export type Reply = v.InferOutput<typeof reply>;
export type Answer = v.InferOutput<typeof answerSchema>;

/** What a sandbox can also be asked once it has been sent the script for questions. */
export interface AskCommands {
  /** Changes nothing. There is no reply if that would take any of the program's own code. */
  read(query?: Query): Answer;
  /** For a hidden run. It goes on painting if the program or the question could tell. */
  stopPainting(question: Script): void;
  /** Plays on to `tick`, and runs `code` there. The run is then of no more use. */
  tryCode(code: string, tick: number): Promise<Answer>;
}
