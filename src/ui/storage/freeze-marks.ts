import { FreezeDetector } from './freeze-detector';
import { pageLearner } from './page-learner';
import { preferencesUnder, setPreference, storageKey } from './preferences';
import { windowChannel } from './window-channel';

/**
 * A page marks what it runs, where the mark outlives it, and takes the mark away when it is left in
 * good health. A frozen page cannot, so what it ran is not run again unasked.
 */
export interface FreezeMarks {
  /** Whether a mark is left that no healthy page answers for. With no mark, it waits for nothing. */
  hasFrozen(key: string): Promise<boolean>;
  /** This page is about to run it. Releases the one before. */
  mark(key: string): void;
  /** Nothing is held against the key any more, as when what runs now is the lesson's own code. */
  clear(key: string): void;
  /** What was marked is being left. Its mark goes if this page is healthy. */
  release(): void;
  /** It did hang, so its mark stays until it is marked again or cleared. */
  keep(): void;
}

/** A sandbox that has been silent for this long may well be stuck. */
const SUSPICIOUS_SILENCE_MS = 400;
/** Counted in turns, so that time for which the asking page was busy itself does not count. */
const TIMES_TO_ASK = 40;
const ASKING_PAUSE_MS = 40;

/** Stored as a name, with its parts on lines of their own. */
interface Mark {
  name: string;
  key: string;
  /** Without one, it counts for every learner. */
  learner?: string;
  /** The page that is running it. Without one, there is nobody to ask. */
  page?: string;
}

interface Options {
  prefix: string;
  learner: string;
  /** How long the page's sandbox has been leaving a question unanswered. */
  silentMs(): number;
  /** A hidden page may be ended unannounced, so one that runs nothing then should hold no mark. */
  pausesWhenHidden: boolean;
}

export class BrowserFreezeMarks implements FreezeMarks {
  private readonly page = Math.random().toString(36).slice(2);
  private readonly detector = new FreezeDetector();
  private readonly channel = windowChannel<{ asks?: string; answers?: string }>('freeze-marks');
  /** The key that this page is running. */
  private running?: string;

  constructor(private readonly options: Options) {
    addEventListener('pagehide', () => this.unmarkIfHealthy());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.write(this.page, '1');
      else if (options.pausesWhenHidden) this.unmarkIfHealthy();
    });
    // A page that marks or clears a key cannot wait to learn which of its marks are still in use.
    addEventListener('storage', ({ key, newValue }) => {
      if (newValue === null && key === storageKey(this.nameFor(this.page)))
        this.write(this.page, '1');
    });
    this.channel.listen(({ asks }) => {
      if (asks === this.page && this.isAnswering) this.channel.post({ answers: asks });
    });
  }

  async hasFrozen(key: string): Promise<boolean> {
    const healthy = new Set<string | undefined>();
    const stopListening = this.channel.listen(({ answers }) => answers && healthy.add(answers));
    try {
      for (let asked = 0; key !== this.running; asked++) {
        const unanswered = this.marksOn(key).filter(({ page }) => !healthy.has(page));
        if (unanswered.length === 0) break;
        if (asked === TIMES_TO_ASK || unanswered.some(({ page }) => !page)) return true;
        for (const { page } of unanswered) this.channel.post({ asks: page });
        await new Promise((resolve) => setTimeout(resolve, ASKING_PAUSE_MS));
      }
      return false;
    } finally {
      stopListening();
    }
  }

  /** The keys that other pages are running, or have frozen on. */
  markedKeys(): Set<string> {
    return new Set(this.marks().flatMap(({ key }) => (key === this.running ? [] : key)));
  }

  mark(key: string): void {
    if (key !== this.running) this.release();
    this.running = key;
    // It is marked when the page is shown.
    if (document.hidden && this.options.pausesWhenHidden) return;
    this.write(this.page, '1');
    this.remove(this.marksOn(key).filter(({ page }) => page !== this.page));
  }

  clear(key: string): void {
    if (key === this.running) this.running = undefined;
    this.remove(this.marksOn(key));
  }

  release(): void {
    if (this.isHealthy) this.stopRunning();
    else this.keep();
  }

  keep(): void {
    this.write('', '1');
    this.stopRunning();
  }

  private get isAnswering(): boolean {
    return this.options.silentMs() < SUSPICIOUS_SILENCE_MS;
  }

  private get isHealthy(): boolean {
    return this.detector.isSteady && this.isAnswering;
  }

  private stopRunning(): void {
    this.write(this.page, null);
    this.running = undefined;
  }

  private unmarkIfHealthy(): void {
    if (this.isHealthy) this.write(this.page, null);
  }

  private nameFor(page: string): string {
    const { prefix, learner } = this.options;
    return prefix + [this.running, learner, page].join('\n');
  }

  private write(page: string, value: '1' | null): void {
    if (this.running !== undefined) setPreference(this.nameFor(page), value);
  }

  private remove(marks: Mark[]): void {
    for (const { name } of marks) setPreference(name, null);
  }

  private marks(): Mark[] {
    const { prefix } = this.options;
    return preferencesUnder(prefix)
      .map((rest): Mark => {
        const [, key = rest, learner, page] = /^(.*)\n(.*)\n(.*)$/s.exec(rest) ?? [];
        return { name: prefix + rest, key, learner, page };
      })
      .filter(({ learner }) => !learner || learner === this.options.learner);
  }

  private marksOn(key: string): Mark[] {
    return this.marks().filter((mark) => mark.key === key);
  }
}

/** Marks on the drafts of the learner whose page this is. */
export function draftFreezeMarks(silentMs: () => number): FreezeMarks {
  const learner = pageLearner().id;
  return new BrowserFreezeMarks({ prefix: 'running/', learner, silentMs, pausesWhenHidden: true });
}
