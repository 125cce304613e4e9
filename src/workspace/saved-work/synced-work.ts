import { signal } from '@preact/signals';
import { sameFiles } from '../../core/program';
import type { Work } from '../../core/work';
import type { Backend } from './backend';
import { hasOnlyStored, isSame, rebase } from './merge-work';

/** A change that is not known to be stored. */
export interface Unsaved {
  work: Work;
  /** What was stored when it was made. */
  base?: Work;
  /** An earlier state of it, whose write was under way and may have got through. */
  sent?: Work;
}

/** What a task's work becomes if the change is applied to what is stored. */
export function applyUnsaved({ work, base, sent }: Unsaved, stored: Work | undefined): Work {
  if (!sent || !stored || !sameFiles(sent.files, stored.files)) return rebase(work, base, stored);
  // The files say nothing of a write that only changed what the program has stored.
  const storage = isSame(sent.storage, stored.storage) ? sent.storage : base?.storage;
  return rebase(work, { ...sent, storage }, stored);
}

/** `created` is a write where nothing was stored. */
export type Outcome = 'read' | 'written' | 'created' | 'failed';

/** This window's copy of one task's work. One exchange with storage runs, and at most one waits. */
export class SyncedWork {
  readonly work = signal<Work | undefined>(undefined);
  /** False if all that is unsaved was adopted, and can be handed on as it came. */
  isChangedHere = false;
  private base?: Work;
  private sent?: Work;
  private last: Promise<void> = Promise.resolve();
  private waiting?: Promise<void>;

  constructor(
    private readonly task: string,
    private readonly backend: Backend,
    private readonly report: (outcome: Outcome) => Promise<void>,
  ) {}

  get unsaved(): Unsaved | undefined {
    const work = this.work.peek();
    return work && work !== this.base ? { work, base: this.base, sent: this.sent } : undefined;
  }

  put(work: Work): Promise<void> {
    this.isChangedHere = true;
    this.work.value = work;
    return this.sync();
  }

  /** Takes over a change from a page that closed before it was stored. */
  adopt(unsaved: Unsaved): void {
    if (!this.work.peek()) [this.base, this.sent] = [unsaved.base, unsaved.sent];
    this.work.value = applyUnsaved(unsaved, this.work.peek());
  }

  /** Stores every change made so far, and takes in those of other windows. */
  sync(): Promise<void> {
    this.waiting ??= this.last.then(() => {
      this.waiting = undefined;
      return this.exchange();
    });
    this.last = this.waiting;
    return this.waiting;
  }

  /** Drops what is held, as it has been erased. */
  forget(): void {
    this.base = undefined;
    this.work.value = undefined;
  }

  private async exchange(): Promise<void> {
    const { unsaved } = this;
    const before = this.work.peek();
    let outcome: Outcome = 'read';
    let stored: Work | undefined;
    this.sent = unsaved?.work;
    try {
      stored = await (unsaved
        ? this.backend.update(this.task, (found) => {
            // A program that is still running does not bring back work that has been erased.
            if (!found && hasOnlyStored(unsaved.work, unsaved.base)) return undefined;
            outcome = found ? 'written' : 'created';
            return applyUnsaved(unsaved, found);
          })
        : this.backend.get(this.task));
    } catch {
      this.sent = unsaved?.sent;
      if (unsaved) await this.report('failed');
      return;
    }
    const now = this.work.peek();
    this.sent = undefined;
    this.base = stored;
    const isChanged = now && now !== before && (stored || !hasOnlyStored(now, before));
    this.work.value = isChanged ? rebase(now, before, stored) : stored;
    await this.report(outcome);
  }
}
