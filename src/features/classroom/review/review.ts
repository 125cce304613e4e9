import { batch, computed, signal } from '@preact/signals';
import pLimit from 'p-limit';
import type { Files } from '../../../core/program';
import type { Task } from '../../../core/task';
import type { BrowserFreezeMarks } from '../../../ui/storage/freeze-marks';
import type { WindowChannel } from '../../../ui/storage/window-channel';
import { type Carried, neededAssets, withAssets } from '../../links/carried-assets';
import type { Gathered } from '../../links/gather';
import { workIn } from '../hand-in';
import { savedAssignments } from '../saved-assignments';
import type { AssignedStep } from '../steps';
import { KeyValueStore } from '../storage';
import { asGivenTo, type Column, mayRun, statusOf, toColumn } from './columns';
import { Comments } from './comments';
import { type Entry, isRisky, likeliestAssignment, type Plan } from './entry';
import type { Attempt, Examined } from './examine';
import { Inbox, type Receipt } from './inbox';
import { pupilsIn } from './pupils';
import type { Still } from './still';

/** Showing a result takes longer the larger the class, so a larger one is shown less often. */
const HAND_INS_FOR_EACH_RESULT_HELD = 20;
/** A tab that is closed or freezes does not say that it has stopped checking. */
const LOOK_AGAIN_MS = 2000;

export interface ReviewTools {
  language: string;
  /** On hand-ins, by id. One that another tab has marked is left to that tab. */
  marks: Pick<BrowserFreezeMarks, 'hasFrozen' | 'markedKeys' | 'mark' | 'clear'>;
  /** Tells of each change to what is stored. */
  otherTabs: WindowChannel<'changed'>;
  stepsOf(plan: Plan): Promise<AssignedStep[]>;
  examine(task: Task, attempt: Attempt): Promise<Examined>;
  still(task: Task, files: Files): Promise<Still>;
}

/** A class's hand-ins, checked one step at a time, since all sandboxes share one thread. */
export class Review {
  readonly entries = signal<Entry[]>([]);
  readonly plans = signal(new Map<string, Plan>());
  /** The assignment under review. */
  readonly plan = signal<Plan | undefined>(undefined);
  readonly columns = signal<Column[]>([]);
  /** True if the lessons, or the dictionary, could not be fetched. */
  readonly isOffline = signal(false);
  readonly comments = new Comments();
  readonly pupils = computed(() =>
    pupilsIn(this.entries.value.filter(this.belongs), this.tools.language),
  );
  readonly pupilsByLatest = computed(
    () => new Map(this.pupils.value.map((pupil) => [pupil.latest.id, pupil])),
  );
  /** Hand-ins that would not open, or are for another assignment. */
  readonly setAside = computed(() => this.entries.value.filter((entry) => !this.belongs(entry)));
  readonly progress = computed(() => {
    const statuses = this.entries.value
      .filter(this.belongs)
      .flatMap((entry) => this.columns.value.map((column) => statusOf(entry, column)));
    return { done: statuses.filter(Boolean).length, total: statuses.length };
  });
  private readonly inbox = new Inbox(savedAssignments.find);
  private readonly stills = new KeyValueStore<Still>('stills');
  private readonly settings = new KeyValueStore<string>('settings');
  private readonly running = pLimit(1);
  private readonly writing = pLimit(1);
  /** Hand-ins with results that are stored and not yet shown. An erased one has no entry. */
  private unshown: { id: string; entry?: Entry }[] = [];
  private checking?: Promise<void>;
  private lookAgain?: ReturnType<typeof setTimeout>;

  constructor(private readonly tools: ReviewTools) {
    tools.otherTabs.listen(() => void this.load());
  }

  /** Reads what is stored, and goes on with whatever is still to be checked. */
  load(): Promise<void> {
    return this.writing(() => this.read());
  }

  /** Resolves when nothing is left to check. */
  async settled(): Promise<void> {
    await this.checking;
  }

  add(gathered: Gathered): Promise<Receipt> {
    return this.write(() => this.inbox.add(gathered));
  }

  choosePlan(id: string): Promise<void> {
    return this.write(() => this.settings.put('plan', id));
  }

  remove({ id, steps }: Entry): Promise<void> {
    return this.write(async () => {
      this.tools.marks.clear(id);
      await this.inbox.remove(id);
      for (const key of Object.keys(steps)) await this.stills.delete(`${id} ${key}`);
    });
  }

  /** Says whether it could. */
  erase(): Promise<boolean> {
    return this.write(async () => {
      for (const id of this.tools.marks.markedKeys()) this.tools.marks.clear(id);
      for (const store of [this.stills, this.comments, this.inbox]) {
        if (!(await store.clear())) return false;
      }
      return this.settings.delete('plan');
    });
  }

  checkAgain({ id }: Entry, key: string): Promise<void> {
    return this.write(async () => {
      this.tools.marks.clear(id);
      await this.inbox.setResult(id, key, undefined);
    });
  }

  /** One step's files, with the pupil's own pictures and sounds. */
  async programOf(id: string, key: string): Promise<Carried | undefined> {
    const handIn = await this.inbox.handIn(id);
    const files = handIn && workIn(handIn, key)?.files;
    return files && { files, assets: neededAssets({ files, assets: handIn.assets }) };
  }

  /** Taken when it is first asked for, unless it is no longer wanted by the time its turn comes. */
  async still(entry: Entry, column: Column, signal: AbortSignal): Promise<Still | undefined> {
    const name = `${entry.id} ${column.key}`;
    const { task } = asGivenTo(entry, column);
    const stored = await this.stills.get(name);
    if (stored || !task || !mayRun(entry, column)) return stored;
    return this.running(async () => {
      signal.throwIfAborted();
      const program = await this.programOf(entry.id, column.key);
      if (!program) return undefined;
      const still = await this.whileMarked(entry.id, () =>
        this.tools.still(withAssets(task, program), program.files),
      );
      await this.writing(async () => {
        if (await this.inbox.entries.get(entry.id)) await this.stills.put(name, still);
      });
      return still;
    });
  }

  private readonly belongs = (entry: Entry): boolean =>
    !entry.flaw && entry.assignmentId === this.plan.value?.id;

  private write<T>(change: () => Promise<T>): Promise<T> {
    return this.writing(async () => {
      try {
        return await change();
      } finally {
        await this.read();
        this.tools.otherTabs.post('changed');
      }
    });
  }

  private async read(): Promise<void> {
    const stalled = await this.frozenHandIns();
    const entries = [...(await this.inbox.entries.all()).values()]
      .sort((a, b) => a.arrival - b.arrival)
      .map((entry) => ({ ...entry, isStalled: stalled.has(entry.id) }));
    const plans = await this.inbox.plans.all();
    const chosen = await this.settings.get('plan');
    const plan = plans.get(likeliestAssignment(entries, chosen) ?? '');
    if (plan && plan.id !== chosen) await this.settings.put('plan', plan.id);

    const isSame =
      !this.isOffline.value && JSON.stringify(plan) === JSON.stringify(this.plan.value);
    const steps = isSame || !plan ? [] : await this.tools.stepsOf(plan).catch(() => undefined);
    await this.comments.load();
    this.unshown = [];
    batch(() => {
      this.entries.value = entries;
      this.plans.value = plans;
      this.plan.value = plan;
      this.isOffline.value = !steps;
      if (!isSame) this.columns.value = steps?.map(toColumn) ?? [];
    });
    this.checking ??= this.checkAll();
  }

  /** Asking takes a while where nobody answers, so it is not done twice. */
  private async frozenHandIns(): Promise<Set<string>> {
    const { marks } = this.tools;
    const isKnown = (id: string): boolean =>
      this.entries.value.some((entry) => entry.id === id && entry.isStalled);
    const frozen = await Promise.all(
      [...marks.markedKeys()].map(async (id) =>
        isKnown(id) || (await marks.hasFrozen(id)) ? id : [],
      ),
    );
    return new Set(frozen.flat());
  }

  private async whileMarked<T>(id: string, work: () => Promise<T>): Promise<T> {
    this.tools.marks.mark(id);
    try {
      return await work();
    } finally {
      this.tools.marks.clear(id);
      this.tools.otherTabs.post('changed');
    }
  }

  private async checkAll(): Promise<void> {
    clearTimeout(this.lookAgain);
    try {
      while (await this.running(() => this.checkNext()));
      if (this.nextWaiting()) this.lookAgain = setTimeout(() => this.load(), LOOK_AGAIN_MS);
    } catch {
      this.isOffline.value = true;
    }
    this.showResults();
    this.checking = undefined;
  }

  /** Says whether there was anything to check. */
  private async checkNext(): Promise<boolean> {
    const { entry, column } = this.nextWaiting(this.tools.marks.markedKeys()) ?? {};
    const task = entry && column && asGivenTo(entry, column).task;
    if (!task) return false;
    await this.whileMarked(entry.id, async () => {
      const program = await this.programOf(entry.id, column.key);
      const examined = await this.tools.examine(program ? withAssets(task, program) : task, {
        files: program?.files,
        guess: entry.steps[column.key]?.guess,
      });
      const result = { ...examined, checksum: column.checksum ?? 0 };
      await this.writing(async () => {
        const { id } = entry;
        this.unshown.push({ id, entry: await this.inbox.setResult(id, column.key, result) });
        const held = this.entries.value.length / HAND_INS_FOR_EACH_RESULT_HELD;
        if (this.unshown.length >= Math.floor(held)) this.showResults();
      });
    });
    return true;
  }

  private withResults(entries: Entry[]): Entry[] {
    const newer = new Map(this.unshown.map(({ id, entry }) => [id, entry]));
    return entries.flatMap((entry) => (newer.has(entry.id) ? (newer.get(entry.id) ?? []) : entry));
  }

  private showResults(): void {
    if (this.unshown.length === 0) return;
    const entries = this.withResults(this.entries.value);
    this.unshown = [];
    this.entries.value = entries;
  }

  /** Work that has hung waits for the rest of the class, and earlier versions for that. */
  private nextWaiting(except?: Set<string>): { entry: Entry; column: Column } | undefined {
    const latest = this.withResults(this.pupils.value.map((pupil) => pupil.latest));
    const hasHung = ({ steps }: Entry): boolean =>
      Object.values(steps).some(({ result }) => isRisky(result));
    const earlier = this.withResults(this.pupils.value.flatMap((pupil) => pupil.earlier));
    for (const entry of [
      ...latest.filter((each) => !hasHung(each)),
      ...latest.filter(hasHung),
      ...earlier,
    ]) {
      const column = this.columns.value.find((each) => !statusOf(entry, each));
      if (column && !except?.has(entry.id)) return { entry, column };
    }
    return undefined;
  }
}
