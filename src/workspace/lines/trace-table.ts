import type { LoggedScope, Note, Step } from '../../core/line-log';
import { NO_SITE } from '../../core/line-sites';
import type { LoggedFrame } from './logged-frame';

const MOST_COLUMNS = 16;

export interface Cell {
  text: string;
  /** The statement that set it. */
  count: number;
}

export interface Row {
  /** The number of the turn or the call, or the line's. */
  label: number;
  /** The counts of its first and last statements. */
  start: number;
  end: number;
  cells: Map<string, Cell>;
}

/** The table named Trace. Code that runs only once has a row for each line that changes anything. */
export interface TraceTable {
  kind: 'turn' | 'call' | 'line';
  /** The site of its loop or function. */
  site: number;
  columns: string[];
  rows: Row[];
}

const isChange = ({ kind }: Note): boolean => kind === 'change' || kind === 'setting';

/** Whether two scopes are rows of one table. */
const isFellow = (a: LoggedScope, b: LoggedScope): boolean =>
  a.site === b.site && a.began === b.began;

/** The scope whose table says most about a step: the loop or function that it is in, or is near. */
export function scopeToShow(frame: LoggedFrame, step: Step): number {
  const { scopes, startOf } = frame;
  const own = scopes[step.scope];
  if (
    !own ||
    own.turn !== undefined ||
    scopes.some((each) => each !== own && isFellow(each, own))
  ) {
    return step.scope;
  }
  const loops = [...scopes.entries()]
    .filter(([, { parent, turn }]) => parent === step.scope && turn)
    .map(([index]) => index);
  return loops.find((index) => (startOf[index] ?? 0) > step.count) ?? loops.at(-1) ?? step.scope;
}

/** The table that one scope is a row of. */
export function traceTable(frame: LoggedFrame, shown: number): TraceTable {
  const { scopes, callOf } = frame;
  const model = scopes[shown] ?? { site: NO_SITE, parent: -1, notes: [] };
  const rowScopeOf: (number | undefined)[] = [];
  for (const [index, scope] of scopes.entries()) {
    const isRow = isFellow(scope, model) && scope.turn !== 0;
    rowScopeOf.push(isRow ? index : rowScopeOf[scope.parent]);
  }
  const isOnce = rowScopeOf.every((scope) => scope === undefined || scope === shown);
  const kind = model.turn !== undefined ? 'turn' : isOnce ? 'line' : 'call';
  const functionOf = (scope: number): number | undefined => scopes[callOf[scope] ?? -1]?.site;
  const rows = new Map<number, Row>();
  const notes: Note[] = [];
  let line = { key: 0, label: 0 };

  for (const step of frame.steps) {
    const { count } = step;
    const rowScope = rowScopeOf[step.scope];
    if (rowScope === undefined) continue;
    const isOwn = callOf[step.scope] === callOf[rowScope];
    if (isOwn) line = { key: Math.floor(count), label: frame.placeOf(step).line };
    const key = kind === 'line' ? line.key : rowScope;
    const label = kind === 'line' ? line.label : (scopes[rowScope]?.turn ?? rows.size + 1);
    const isFirst = kind === 'line' ? rows.size === 0 : !rows.has(key);
    const row = rows.get(key) ?? { label, start: count, end: count, cells: new Map() };
    rows.set(key, Object.assign(row, { end: count }));
    // A function that is called has variables of its own, and may change those that it shares.
    const isShared = ({ home }: Note): boolean =>
      home === NO_SITE || (home === functionOf(rowScope) && home !== functionOf(step.scope));
    const given = isFirst ? (scopes[rowScope]?.notes ?? []) : [];
    for (const note of [...given, ...step.notes.filter((each) => isOwn || isShared(each))]) {
      if (!isChange(note)) continue;
      row.cells.set(note.name, { text: note.text, count });
      notes.push(note);
    }
  }
  const columns = columnsOf(notes);
  const isWanted = ({ cells }: Row): boolean =>
    kind !== 'line' || columns.some((name) => cells.has(name));
  return { kind, site: model.site, columns, rows: [...rows.values()].filter(isWanted) };
}

/** In the order of their first change. A setting earns a column only by taking different values. */
function columnsOf(notes: Note[]): string[] {
  const first = new Map<string, string>();
  const varied = new Set<string>();
  for (const { kind, name, text } of notes) {
    if (!first.has(name)) first.set(name, text);
    if (kind === 'change' || first.get(name) !== text) varied.add(name);
  }
  return [...first.keys()].filter((name) => varied.has(name)).slice(0, MOST_COLUMNS);
}
