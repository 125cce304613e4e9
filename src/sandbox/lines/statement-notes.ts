import type { Note } from '../../core/line-log';
import type { Site } from '../../core/line-sites';
import { brief, isReadable, leavesOf } from './peek';

const MOST_NOTES = 16;
const MOST_LENT = 4;

/** The values that one statement reads and changes, each name once. */
export class StatementNotes {
  readonly notes: Note[] = [];
  private lent: { site: Site; value: object; leaves: Map<string, unknown> }[] = [];

  read(site: Site, value: unknown): void {
    if (site.use === 'owner' || !site.text) return;
    if (site.use === 'lent' && isReadable(value) && this.lent.length < MOST_LENT) {
      this.lent.push({ site, value, leaves: new Map(leavesOf(value)) });
    }
    if (!this.noteOf(site.text)) this.keep('read', site, brief(value));
  }

  decide(site: Site, value: unknown): void {
    const text = site.text || '…';
    if (!this.noteOf(text)) this.keep('test', { ...site, text }, String(Boolean(value)));
  }

  change(kind: Note['kind'], site: Site, value: unknown, before?: string): void {
    const old = this.noteOf(site.text);
    if (old) this.notes.splice(this.notes.indexOf(old), 1);
    this.keep(kind, site, brief(value), old?.before ?? before ?? old?.text);
  }

  /** Notes what calls did to the objects that they were handed, as `pos.add(vel)` does to `pos`. */
  finish(): void {
    for (const { site, value, leaves } of this.lent) {
      for (const [path, leaf] of leavesOf(value)) {
        const before = leaves.get(path);
        if (Object.is(before, leaf)) continue;
        this.change('change', { ...site, text: site.text + path }, leaf, brief(before));
      }
    }
    this.lent = [];
  }

  private noteOf(name: string): Note | undefined {
    return this.notes.find((note) => note.name === name);
  }

  private keep(
    kind: Note['kind'],
    { text: name, home }: Site,
    text?: string,
    before?: string,
  ): void {
    if (!name || text === undefined || this.notes.length >= MOST_NOTES) return;
    this.notes.push({ kind, name, text, before, home });
  }
}
