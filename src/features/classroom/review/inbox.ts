import type { Assignment, HandIn } from '../../links/format/contents';
import { open, probableName, unpack } from '../../links/format/pack';
import { type Kind, textOf } from '../../links/format/token';
import type { Gathered, Refusal } from '../../links/gather';
import { MOST_HAND_INS } from '../../links/limits';
import { KeyValueStore } from '../storage';
import { type Entry, type Plan, type Result, summarise, widen } from './entry';

/** What came of one paste or drop. */
export interface Receipt {
  added: number;
  /** Already in the review. */
  repeated: number;
  refusals: (Refusal | { source: string; reason: Exclude<Kind, 'handIn'> })[];
}

/** The hand-ins that a review has taken in, as they are stored. */
export class Inbox {
  readonly entries = new KeyValueStore<Entry>('entries');
  readonly plans = new KeyValueStore<Plan>('plans');
  private readonly tokens = new KeyValueStore<string>('tokens');

  /** `ownAssignment` finds one that was made in this browser, whose word beats a hand-in's. */
  constructor(private readonly ownAssignment: (id: string) => Promise<Assignment | undefined>) {}

  /** Takes in everything, or nothing if that would pass the limit. */
  async add({ found, refusals }: Gathered): Promise<Receipt> {
    const known = await this.entries.all();
    const handIns = found.filter(({ token }) => (token.kind ?? 'handIn') === 'handIn');
    const ids = new Set([...known.keys(), ...handIns.map(({ token }) => token.id)]);
    if (ids.size > MOST_HAND_INS) {
      return { added: 0, repeated: 0, refusals: [{ source: '', reason: 'tooMany' }] };
    }

    // A reply often quotes the assignment's link, which is worth a word only if it came alone.
    const sources = new Set(handIns.map(({ source }) => source));
    const strays = found.flatMap(({ source, token: { kind } }) =>
      !kind || kind === 'handIn' || (kind === 'assignment' && sources.has(source))
        ? []
        : [{ source, reason: kind }],
    );
    const receipt: Receipt = { added: 0, repeated: 0, refusals: [...refusals, ...strays] };
    let arrival = Math.max(0, ...[...known.values()].map((entry) => entry.arrival));

    for (const { source, token } of handIns) {
      const before = known.get(token.id);
      if (before && (!before.flaw || token.flaw)) {
        receipt.repeated++;
        continue;
      }
      const opened = await unpack(token);
      const origin = { id: token.id, source, arrival: ++arrival };
      let entry: Entry;
      if (opened.kind === 'handIn') {
        entry = { ...origin, ...summarise(opened.content) };
        await this.tokens.put(token.id, textOf(token));
        await this.notePlan(opened.content.assignment);
      } else {
        const flaw = 'flaw' in opened ? opened.flaw : 'damaged';
        entry = { ...origin, name: (await probableName(token)) ?? '', flaw, time: 0, steps: {} };
      }
      await this.entries.put(entry.id, entry);
      known.set(entry.id, entry);
      receipt.added++;
    }
    return receipt;
  }

  async handIn(id: string): Promise<HandIn | undefined> {
    const opened = await open((await this.tokens.get(id)) ?? '');
    return opened.kind === 'handIn' ? opened.content : undefined;
  }

  /** Gives the entry as it then is, or nothing if it has gone. */
  async setResult(id: string, key: string, result: Result | undefined): Promise<Entry | undefined> {
    const entry = await this.entries.get(id);
    const step = entry?.steps[key];
    if (!entry || !step) return entry;
    const changed = { ...entry, steps: { ...entry.steps, [key]: { ...step, result } } };
    await this.entries.put(id, changed);
    return changed;
  }

  async remove(id: string): Promise<void> {
    await Promise.all([this.entries.delete(id), this.tokens.delete(id)]);
  }

  /** Says whether it could. The entries go last, so that what is left still shows. */
  async clear(): Promise<boolean> {
    return (await this.tokens.clear()) && (await this.plans.clear()) && this.entries.clear();
  }

  private async notePlan(assignment: Assignment): Promise<void> {
    const { id } = assignment;
    const plan = (await this.plans.get(id)) ?? (await this.ownAssignment(id)) ?? assignment;
    await this.plans.put(id, widen(plan, assignment));
  }
}
