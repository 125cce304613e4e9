// Makes the changes to one version of a program in another.
import type { Files } from '../../core/program';
import type { Change, Edit } from './changes';
import { endOf, type Line, type Listing, listingOf, textOf, withLastBreak } from './code-lines';
import { Counterparts } from './counterparts';

interface Splice {
  file: string;
  from: number;
  to: number;
  text: string;
}

/** A change, with the program that it was made to. */
export interface BasedChange {
  base: Listing;
  edits: Change;
}

/** A program that changes can be made in. */
export class Target {
  private readonly listing: Listing;
  private readonly counterparts = new Map<Listing, Counterparts>();

  constructor(readonly files: Files) {
    this.listing = listingOf(files);
  }

  /** Whether the program is already as the change would make it. */
  has({ base, edits }: BasedChange): boolean {
    return edits.every((edit) => isMade(edit, this.counterpartsOf(base)));
  }

  /** Those of the changes that have a place here. Of two that want the same one, the first has it. */
  fitting<T extends BasedChange>(changes: T[]): T[] {
    return [...this.place(changes).keys()];
  }

  /** The program with those of the changes that fit. */
  with(changes: BasedChange[]): Files {
    const splices = [...this.place(changes).values()].flat();
    splices.sort((one, other) => one.from - other.from || one.to - other.to);
    const names = new Set([...this.listing.keys(), ...splices.map(({ file }) => file)]);
    return [...names].map((name) => {
      const original = this.files.find((file) => file.name === name)?.text ?? '';
      const own = splices.filter(({ file }) => file === name);
      const text = own.length > 0 ? withLastBreak(original) : original;
      const parts = own.map((each, at) => text.slice(own[at - 1]?.to ?? 0, each.from) + each.text);
      return { name, text: parts.join('') + text.slice(own.at(-1)?.to ?? 0) };
    });
  }

  private place<T extends BasedChange>(changes: T[]): Map<T, Splice[]> {
    const placed = new Map<T, Splice[]>();
    const taken: Splice[] = [];
    const isFree = (splice: Splice | undefined): splice is Splice =>
      splice !== undefined &&
      !taken.some(
        ({ file, from, to }) => file === splice.file && from < splice.to && splice.from < to,
      );
    for (const change of changes) {
      const splices = change.edits.map((edit) => this.spliceFor(edit, change));
      if (!splices.every(isFree)) continue;
      placed.set(change, splices);
      taken.push(...splices);
    }
    return placed;
  }

  private spliceFor(edit: Edit, { base, edits }: BasedChange): Splice | undefined {
    const counterparts = this.counterpartsOf(base);
    if (edit.kind === 'file') {
      const file = edit.now[0]?.file ?? '';
      return this.listing.has(file) ? undefined : { file, from: 0, to: 0, text: textOf(edit.now) };
    }
    if (edit.kind === 'literal') return literalSplice(edit, counterparts);
    if (edit.kind === 'insert') return insertion(edit, counterparts);
    const lines = edit.old.map((line) => counterparts.of(line));
    const [first, last] = [lines[0], lines.at(-1)];
    const isUnbroken = (line: Line | undefined, index: number): boolean =>
      line?.file === first?.file && (index === 0 || line?.from === endOf(lines[index - 1] as Line));
    if (!first || !last || !lines.every(isUnbroken)) return undefined;
    if (edit.kind === 'comment') {
      const now = edit.now[0] as Line;
      const text = now.text.slice(endOfCode(now) - now.from);
      return { file: first.file, from: endOfCode(first), to: endOf(first), text };
    }
    // Edits that belong together no longer do, once the lesson has put one in another block.
    if ((edits.length > 1 || edit.kind === 'layout') && first.depth !== edit.old[0]?.depth)
      return undefined;
    return { file: first.file, from: first.from, to: endOf(last), text: textOf(edit.now) };
  }

  private counterpartsOf(base: Listing): Counterparts {
    const found = this.counterparts.get(base) ?? new Counterparts(base, this.listing);
    this.counterparts.set(base, found);
    return found;
  }
}

const endOfCode = (line: Line): number => endOf(line.tokens.at(-1) ?? line);

function literalSplice(
  { old: [old], token, to }: Extract<Edit, { kind: 'literal' }>,
  counterparts: Counterparts,
): Splice | undefined {
  const line = counterparts.of(old);
  const same = old && line?.tokens[old.tokens.indexOf(token)];
  const found = line && same ? { line, token: same } : counterparts.literal(token);
  return (
    found && {
      file: found.line.file,
      from: found.token.from,
      to: endOf(found.token),
      text: to.text,
    }
  );
}

/** New lines stay beside a neighbour that is as deep in brackets as it was. */
function insertion(
  { above, below, now }: Extract<Edit, { kind: 'insert' }>,
  counterparts: Counterparts,
): Splice | undefined {
  const beside = (line: Line | undefined, side: (twin: Line) => number): Splice | undefined => {
    const twin = counterparts.of(line);
    if (!twin || twin.depth !== line?.depth) return undefined;
    return { file: twin.file, from: side(twin), to: side(twin), text: textOf(now) };
  };
  return beside(above, endOf) ?? beside(below, ({ from }) => from);
}

function isMade(edit: Edit, counterparts: Counterparts): boolean {
  const [old, now] = [edit.old[0], edit.now[0]];
  if (edit.kind === 'layout') return counterparts.of(old)?.text === now?.text;
  if (edit.kind === 'literal') {
    return (
      !counterparts.of(old) &&
      !counterparts.literal(edit.token) &&
      !!counterparts.literal(edit.token, edit.to)
    );
  }
  if (edit.kind === 'comment') {
    const twin = counterparts.of(old);
    const hasIt = ({ comment }: Line): boolean => comment?.text === now?.comment?.text;
    return twin ? hasIt(twin) : !now?.comment || counterparts.added.some(hasIt);
  }
  const words = (lines: Line[]): string => lines.map(({ key }) => (key ? `\n${key}` : '')).join('');
  const isGone = edit.old.every((line) => !line.key || !counterparts.of(line));
  return isGone && `${words(counterparts.added)}\n`.includes(`${words(edit.now)}\n`);
}
