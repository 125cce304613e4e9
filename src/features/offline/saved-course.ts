import { signal } from '@preact/signals';
import { total, wholeCourse } from '../../core/site-listing';
import { Superseded } from './download';
import { openShelf, thisSite } from './open-shelf';
import type { Shelf } from './shelf';

export type SavingFault = 'network' | 'full' | 'superseded';

/** How the saved copy of the course in one language stands, and the means to change that. */
export class SavedCourse {
  readonly state = signal<'looking' | 'impossible' | 'unsaved' | 'saving' | 'saved'>('looking');
  readonly fault = signal<SavingFault | undefined>(undefined);
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** What saving would still have to fetch. */
  readonly megabytes = signal<number | undefined>(undefined);
  private shelf?: Shelf;

  constructor(private readonly language: string) {}

  /** A copy that was saved from an earlier build is brought up to date. */
  look(): Promise<void> {
    return this.attempt(async (shelf) => {
      if ((await shelf.savedLanguages()).includes(this.language)) await this.fill(shelf);
    });
  }

  save(): Promise<void> {
    // Without this, a browser that is short of space may drop the copy, and the drafts with it.
    void navigator.storage?.persist?.();
    return this.attempt((shelf) => this.fill(shelf));
  }

  remove(): Promise<void> {
    return this.attempt((shelf) => shelf.clear());
  }

  private fill(shelf: Shelf): Promise<void> {
    this.state.value = 'saving';
    return shelf.saveCourse(this.language, (share) => {
      this.progress.value = share;
    });
  }

  private async attempt(work: (shelf: Shelf) => Promise<void>): Promise<void> {
    this.fault.value = undefined;
    try {
      const site = thisSite();
      this.shelf ??= site && (await openShelf(site));
      if (this.shelf) await work(this.shelf);
      this.state.value = this.shelf ? await this.standing(this.shelf) : 'impossible';
    } catch (error) {
      this.fault.value = faultOf(error);
      this.state.value = 'unsaved';
    }
  }

  private async standing(shelf: Shelf): Promise<'saved' | 'unsaved'> {
    const missing = await shelf.missing(wholeCourse(shelf.listing, this.language));
    this.megabytes.value = Math.ceil(total(missing, 'gzipped') / 1e6);
    return missing.length === 0 ? 'saved' : 'unsaved';
  }
}

function faultOf(error: unknown): SavingFault {
  if (error instanceof Superseded) return 'superseded';
  return (error as Error).name === 'QuotaExceededError' ? 'full' : 'network';
}
