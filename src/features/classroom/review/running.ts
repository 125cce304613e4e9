import { FreezeDetector } from '../../../ui/storage/freeze-detector';
import { preferencesUnder, setPreference, storageKey } from '../../../ui/storage/preferences';

const PREFIX = 'review-running/';
const CHANGED = 'review-changed';

/**
 * Notes which hand-in is running, where the note outlives the tab. A page that closes in good order
 * takes its note away, so one that is left means that the hand-in froze the page, or that another
 * tab is running it now. Either way, this tab must not run it.
 */
export class RunningNotes {
  private own?: string;

  /** `onOtherTab` hears whenever another tab has changed the review. */
  constructor(onOtherTab: () => void) {
    const freezeDetector = new FreezeDetector();
    addEventListener('pagehide', () => {
      if (freezeDetector.isSteady) this.remove(this.own);
    });
    addEventListener('storage', ({ key }) => {
      if (key === storageKey(CHANGED) || key?.startsWith(storageKey(PREFIX))) onOtherTab();
    });
  }

  async during<T>(id: string, work: () => Promise<T>): Promise<T> {
    this.own = id;
    setPreference(PREFIX + id, '1');
    try {
      return await work();
    } finally {
      this.remove(id);
      this.own = undefined;
    }
  }

  /** The hand-ins that some other page started and has not finished. */
  unfinished(): Set<string> {
    return new Set(preferencesUnder(PREFIX).filter((id) => id !== this.own));
  }

  remove(id: string | undefined): void {
    if (id) setPreference(PREFIX + id, null);
  }

  tellOtherTabs(): void {
    setPreference(CHANGED, '1');
    setPreference(CHANGED, null);
  }
}
