import { type Signal, signal } from '@preact/signals';
import { type Files, sameFiles } from '../../core/program';
import { displace, type Version, type Work } from '../../core/work';
import type { WorkStore } from './store';

/** One tab's hold on one task's work. What another tab saved meanwhile is kept, never overwritten. */
export class Draft {
  readonly work: Signal<Work>;
  /** The files that this tab last saw or saved. */
  private known: Files;

  constructor(
    private readonly store: WorkStore,
    work: Work,
  ) {
    this.work = signal(work);
    this.known = work.files;
  }

  /** Records the visit, and what the step opened with unless it has been edited. */
  open(starter: string): Promise<void> {
    const { files } = this.work.value;
    return this.update((stored) =>
      stored.edited ? { ...stored, starter } : { ...stored, files, sound: files, starter },
    );
  }

  /** With a `reason`, the files before these go into the history. */
  save(files: Files, reason?: Version['reason']): Promise<void> {
    const { known } = this;
    this.known = files;
    const savedAt = Date.now();
    return this.update((stored) => {
      const isOurs = sameFiles(stored.files, known);
      const rejoined = isOurs ? stored : displace(stored, known, 'otherTab');
      return {
        ...(reason ? displace(rejoined, files, reason) : rejoined),
        files,
        savedAt,
        edited: true,
      };
    });
  }

  /** Every other version, newest first, with whatever another tab has saved by now. */
  async versions(): Promise<Version[]> {
    const stored = (await this.store.get(this.work.value.task)) ?? this.work.value;
    return displace(stored, this.known, 'otherTab').history.toReversed();
  }

  /** Changes anything but the files and their history. */
  note(facts: Partial<Omit<Work, 'task' | 'files' | 'history'>>): Promise<void> {
    this.work.value = { ...this.work.value, ...facts };
    return this.update((stored) => ({ ...stored, ...facts }));
  }

  private async update(change: (stored: Work) => Work): Promise<void> {
    const fallback = this.work.value;
    this.work.value = await this.store.update(fallback.task, (stored) =>
      change(stored ?? fallback),
    );
  }
}
