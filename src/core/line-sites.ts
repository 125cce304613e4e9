import type { Place, Program } from './program';

// Lines runs a copy of a program that tells hooks of each statement and value. A site is one place
// in that copy, and is known by its index in the program's list of them.

/** The global that holds the hooks, or nothing while no one is listening. */
export const LINES = '__lines';
/** Each function declares these two for itself, and top-level code shares a pair. */
export const CALL = '__linesCall';
export const VALUE = '__linesValue';

/** Stands in for the site of a function or a loop, outside any. */
export const NO_SITE = -1;

/** The frame that is quickest to look into, of those that begin with a picture on the canvas. */
export const EARLY_FRAME = 2;

export type SiteKind =
  | 'function'
  | 'statement'
  | 'loop'
  /** A variable or a field is read. */
  | 'read'
  /** A variable or a field is about to be assigned to, and has been. */
  | 'before'
  | 'write'
  /** A declaration, a parameter or a loop gives a name its value. */
  | 'bind'
  | 'test'
  /** A call is about to work out its arguments, and has returned. */
  | 'open'
  | 'call'
  | 'return'
  | 'operator'
  /** An object or a list is made. */
  | 'literal'
  /** Any other expression. Its value is that of the last one before it, or its own. */
  | 'pass';

export interface Site {
  kind: SiteKind;
  /** In the learner's text. */
  place: Place;
  /** Its code, or a function's name. Empty if that is long. */
  text: string;
  /** The function that a statement is in, or that declares the variable at the root of a name. */
  home: number;
  /** The innermost loop round a statement, within its function. */
  loop?: number;
  /** A variable's or a callee's name, or a field's where it is written out. */
  name?: string;
  /** The sites of a field's object and its computed key. */
  owner?: number;
  key?: number;
  /** The sites of operands, arguments or items, or of the value that is assigned. */
  parts?: number[];
  /** An object literal's keys, beside its `parts`. */
  keys?: string[];
  operator?: string;
  isNew?: boolean;
  /** The write or the call that a `before` or an `open` leads to. */
  target?: number;
  /** Which parameter it is. */
  index?: number;
  /** The field that a pattern takes. */
  field?: string;
  /** Whether it is read only to get at one of its fields, or is handed to a call. */
  use?: 'owner' | 'lent';
}

/** What instrumented code reads of a call. */
export interface HookedCall {
  /** While it is false, `value` is not called. */
  wantsValues: boolean;
}

/** `Call` is whatever the hooks keep about one call. One that began unheard has none. */
export interface LineHooks<Call extends HookedCall> {
  enter(site: number, self: unknown): Call;
  /** Comes before each statement. */
  step(site: number, call?: Call): Call;
  /** Comes before a loop's update or test. */
  again(site: number, call?: Call): Call;
  /** Comes at the top of a loop's body. */
  turn(site: number, call?: Call): Call;
  /** Gives back `value`. */
  value(site: number, value: unknown, call?: Call): unknown;
  /** The call returns, yields or waits. Gives back `value`. */
  leave(call?: Call, value?: unknown): unknown;
}

/** Lines shows names. Following a NaN to its cause takes every value on the way. */
export type Detail = 'names' | 'everything';

/** A statement, by its frame and by how many the frame has run with it. */
export interface LinePosition {
  frame: number;
  count: number;
}

export interface Instrumented {
  program: Program;
  sites: Site[];
}
