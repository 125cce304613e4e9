import { signal } from '@preact/signals';
import { total, wholeCourse } from '../../core/site-listing';
import { Superseded } from './download';
import type { OfflineCache } from './offline-cache';
import { openOfflineCache, thisSite } from './open-offline-cache';

export type SavingFault = 'network' | 'full' | 'superseded';

/** How the saved copy of the course in one language stands, and the means to change that. */
export class SavedCourse {
  readonly state = signal<'looking' | 'impossible' | 'unsaved' | 'saving' | 'saved'>('looking');
  readonly fault = signal<SavingFault | undefined>(undefined);
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** What saving would still have to fetch. */
  readonly megabytes = signal<number | undefined>(undefined);
  private offlineCache?: OfflineCache;

  constructor(private readonly language: string) {}

  /** A copy that was saved from an earlier build is brought up to date. */
  look(): Promise<void> {
    return this.attempt(async (offlineCache) => {
      if ((await offlineCache.savedLanguages()).includes(this.language))
        await this.fill(offlineCache);
    });
  }

  save(): Promise<void> {
    // Without this, a browser that is short of space may drop the copy, and the drafts with it.
    void navigator.storage?.persist?.();
    return this.attempt((offlineCache) => this.fill(offlineCache));
  }

  remove(): Promise<void> {
    return this.attempt((offlineCache) => offlineCache.clear());
  }

  private fill(offlineCache: OfflineCache): Promise<void> {
    this.state.value = 'saving';
    return offlineCache.saveCourse(this.language, (share) => {
      this.progress.value = share;
    });
  }

  private async attempt(work: (offlineCache: OfflineCache) => Promise<void>): Promise<void> {
    this.fault.value = undefined;
    try {
      const site = thisSite();
      this.offlineCache ??= site && (await openOfflineCache(site));
      if (this.offlineCache) await work(this.offlineCache);
      this.state.value = this.offlineCache ? await this.stateOf(this.offlineCache) : 'impossible';
    } catch (error) {
      this.fault.value = faultOf(error);
      this.state.value = 'unsaved';
    }
  }

  private async stateOf(offlineCache: OfflineCache): Promise<'saved' | 'unsaved'> {
    const missing = await offlineCache.missing(wholeCourse(offlineCache.listing, this.language));
    this.megabytes.value = Math.ceil(total(missing, 'gzipped') / 1e6);
    return missing.length === 0 ? 'saved' : 'unsaved';
  }
}

function faultOf(error: unknown): SavingFault {
  if (error instanceof Superseded) return 'superseded';
  return (error as Error).name === 'QuotaExceededError' ? 'full' : 'network';
}
