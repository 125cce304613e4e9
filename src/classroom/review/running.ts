import { BASE } from '../../site/address';
import { Pulse } from '../../site/pulse';

const PREFIX = `fledge${BASE}review-running/`;
const CHANGED = `fledge${BASE}review-changed`;

/**
 * Notes which hand-in is running, where the note outlives the tab. A page that closes in good order
 * takes its note away, so one that is left means that the hand-in froze the page, or that another
 * tab is running it now. Either way, this tab must not run it.
 */
export class RunningNotes {
  private own?: string;

  /** `onOtherTab` hears whenever another tab has changed the review. */
  constructor(onOtherTab: () => void) {
    const pulse = new Pulse();
    addEventListener('pagehide', () => {
      if (pulse.isSteady) this.remove(this.own);
    });
    addEventListener('storage', ({ key }) => {
      if (key === CHANGED || key?.startsWith(PREFIX)) onOtherTab();
    });
  }

  async during<T>(id: string, work: () => Promise<T>): Promise<T> {
    this.own = id;
    withStorage((storage) => storage.setItem(PREFIX + id, '1'));
    try {
      return await work();
    } finally {
      this.remove(id);
      this.own = undefined;
    }
  }

  /** The hand-ins that some other page started and has not finished. */
  unfinished(): Set<string> {
    const keys = withStorage((storage) => Object.keys(storage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return new Set(ids.filter((id) => id !== this.own));
  }

  remove(id: string | undefined): void {
    if (id) withStorage((storage) => storage.removeItem(PREFIX + id));
  }

  tellOtherTabs(): void {
    withStorage((storage) => {
      storage.setItem(CHANGED, '1');
      storage.removeItem(CHANGED);
    });
  }
}

/** Where storage is refused, the review does not outlive the tab either, and needs no notes. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
