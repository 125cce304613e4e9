import type { Identifier, Node } from 'acorn';
import MagicString from 'magic-string';
import { CALL, LINES, NO_SITE, type Site, type SiteKind, VALUE } from '../../../core/line-sites';
import type { Place } from '../../../core/program';
import { type Files, FUEL, fileOfScript, HOOKS, type Script } from '../../../core/program';
import { placeMapper } from '../../../core/source-map';
import { placeOf } from '../analyse';

const LONGEST_TEXT = 48;
const IDENTIFIER = /[\p{ID_Continue}$]+/gu;
/** How each statement, declarator and expression begins that the compiler has added as a guard. */
const GUARD = new RegExp(`^(--|let |try\\{)?(${FUEL}|${HOOKS}\\.(expose|rethrow))`);
const WANTS_VALUES = `${LINES}&&${CALL}?.wantsValues`;

/** A function that is being instrumented, and the variables that it declares. */
interface Home {
  site: number;
  names: Set<string>;
}

/** Adds sites to a program's list, and calls of the hooks to one of its scripts. No line moves. */
export class ScriptEditor {
  readonly code: MagicString;
  /** The top level and the functions round the code in hand, the innermost last. */
  readonly homes: Home[] = [];
  private readonly originOf: (place: Place) => Place;
  private readonly sourceLines: string[];
  /** esbuild numbers a variable that hides another, and the learner knows only its own name. */
  private readonly ownNames = new Map<string, string>();

  constructor(
    private readonly script: Script,
    files: Files,
    readonly sites: Site[],
  ) {
    const [unguarded, untyped] = [
      placeMapper(script.guardMappings),
      placeMapper(script.typeMappings),
    ];
    const file = files.find(({ name }) => name === fileOfScript(script.name));
    this.code = new MagicString(script.code);
    this.originOf = (place) => untyped(unguarded(place));
    this.sourceLines = script.typeMappings ? (file?.text.split(/\r\n?|\n/) ?? []) : [];
  }

  isGuard({ start }: Node): boolean {
    return GUARD.test(this.script.code.slice(start, start + 24));
  }

  isDeclared(name: string): boolean {
    return this.homes.some(({ names }) => names.has(name));
  }

  /** The function that declares a variable. */
  homeOf(name: string): number {
    return this.homes.findLast(({ names }) => names.has(name))?.site ?? NO_SITE;
  }

  nameOf(node: Identifier): string {
    const { name } = node;
    if (!/\d$/.test(name)) return name;
    const { line, column } = this.placeOf(node);
    const [own] = this.sourceLines[line - 1]?.slice(column).match(IDENTIFIER) ?? [];
    if (own && name.startsWith(own)) this.ownNames.set(name, own);
    return this.ownNames.get(name) ?? name;
  }

  /** Its parts must have been visited. */
  textOf({ start, end }: Node): string {
    if (end - start > LONGEST_TEXT) return '';
    const text = this.script.code.slice(start, end).replace(/\s+/g, ' ');
    if (text.includes(FUEL) || text.includes(HOOKS)) return '';
    return text.replace(IDENTIFIER, (name) => this.ownNames.get(name) ?? name);
  }

  addSite(kind: SiteKind, node: Node, details: Partial<Site> = {}): number {
    const home = this.homes.at(-1)?.site ?? NO_SITE;
    const site = { kind, place: this.placeOf(node), text: this.textOf(node), home, ...details };
    return this.sites.push(site) - 1;
  }

  /** Each wrapper goes outside those that are there already. */
  wrap({ start, end }: Node, before: string, after: string): void {
    this.code.prependRight(start, before).appendLeft(end, after);
  }

  /** Passes an expression's value through a hook. The comma keeps a function from being named. */
  pass(node: Node, hook: string, condition = LINES): void {
    this.wrap(node, `(${VALUE}=(0,`, `),${condition}?${LINES}.${hook}:${VALUE})`);
  }

  tellValue(node: Node, site: number): number {
    this.pass(node, `value(${site},${VALUE},${CALL})`, WANTS_VALUES);
    return site;
  }

  private placeOf(node: Node): Place {
    return this.originOf(placeOf(fileOfScript(this.script.name), node));
  }
}

/** An expression that tells the hooks of a value, which it must be harmless to read. */
export const telling = (site: number, value: string): string =>
  `${WANTS_VALUES}&&${LINES}.value(${site},${value},${CALL})`;

export const moving = (hook: 'step' | 'again' | 'turn', site: number): string =>
  `${LINES}&&(${CALL}=${LINES}.${hook}(${site},${CALL}))`;

export const LEAVING = `${LINES}&&${LINES}.leave(${CALL})`;
export const LEAVE_WITH_VALUE = `leave(${CALL},${VALUE})`;
