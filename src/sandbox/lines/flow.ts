import { type HookedCall, type LineHooks, NO_SITE, type Site } from '../../core/line-sites';

/** One call of a function, one turn of a loop, or the top level. */
export interface Scope {
  site: number;
  parent?: Scope;
  /** Set for a turn: its number, the count at which its loop began, and whether its body ran. */
  turn?: number;
  began?: number;
  isEntered?: boolean;
  /** For a listener that keeps to one thing: whether this scope is about it. */
  isAboutSubject?: boolean;
}

export interface Call<Data> extends HookedCall {
  flow: object;
  /** Its own scope, and the innermost turn within that. */
  own: Scope;
  scope: Scope;
  /** The site and the count of the statement that it is in. */
  statement: number;
  count: number;
  caller?: Call<Data>;
  isAway: boolean;
  /** Whatever the listener keeps about it. */
  data?: Data;
}

/** Turns the hooks' calls into statements, scopes and values, for a subclass to listen to. */
export abstract class Flow<Data> implements LineHooks<Call<Data>> {
  /** How many statements have begun in this frame. */
  count = 0;
  protected current?: Call<Data>;
  /** The latest value of each site. */
  protected readonly values: unknown[];

  constructor(protected readonly sites: Site[]) {
    this.values = sites.map(() => undefined);
  }

  protected abstract entered(call: Call<Data>, self: unknown): void;
  protected abstract stepped(call: Call<Data>): void;
  protected abstract saw(site: number, value: unknown, call: Call<Data>): void;
  protected abstract left(call: Call<Data>): void;

  enter(site: number, self: unknown): Call<Data> {
    const caller = this.current;
    const own = { site, parent: caller?.scope };
    const call = {
      flow: this,
      own,
      scope: own,
      statement: NO_SITE,
      count: 0,
      caller,
      isAway: false,
      wantsValues: true,
    };
    this.current = call;
    this.entered(call, self);
    return call;
  }

  step(site: number, known?: Call<Data>): Call<Data> {
    const call = this.callFor(site, known);
    const { kind, loop } = this.sites[site] as Site;
    leaveLoopsInside(loop, call);
    if (kind === 'loop') call.scope = { site, parent: call.scope, turn: 1, began: this.count + 1 };
    return this.begin(site, call);
  }

  again(site: number, known?: Call<Data>): Call<Data> {
    const call = this.callFor(site, known);
    leaveLoopsInside(site, call);
    const last = call.scope;
    if (last.site !== site) call.scope = { site, parent: last, turn: 1, began: this.count + 1 };
    else if (!last.isEntered) return call;
    else call.scope = { site, parent: last.parent, turn: (last.turn ?? 0) + 1, began: last.began };
    return this.begin(site, call);
  }

  turn(site: number, known?: Call<Data>): Call<Data> {
    const call = this.again(site, known);
    call.scope.isEntered = true;
    return call;
  }

  value(site: number, value: unknown, call?: Call<Data>): unknown {
    if (call?.flow !== this) return value;
    this.resume(call);
    this.values[site] = value;
    this.saw(site, value, call);
    return value;
  }

  leave(call?: Call<Data>, value?: unknown): unknown {
    if (call?.flow !== this) return value;
    this.left(call);
    call.isAway = true;
    this.current = call.caller;
    return value;
  }

  /** The key of the field that a site has just read or written. */
  protected keyOf({ name, key }: Site): string | undefined {
    const value = key === undefined ? name : this.values[key];
    // Turning an object into a key would run its own code.
    return typeof value === 'object' || typeof value === 'function' ? undefined : String(value);
  }

  /** A generator or an async function may have begun before this flow did. */
  private callFor(site: number, known?: Call<Data>): Call<Data> {
    if (known?.flow !== this) return this.enter((this.sites[site] as Site).home, undefined);
    this.resume(known);
    return known;
  }

  private resume(call: Call<Data>): void {
    if (call.isAway && this.current !== call) call.caller = this.current;
    call.isAway = false;
    this.current = call;
  }

  private begin(site: number, call: Call<Data>): Call<Data> {
    call.statement = site;
    call.count = ++this.count;
    this.stepped(call);
    return call;
  }
}

function leaveLoopsInside(loop: number | undefined, call: Call<unknown>): void {
  while (call.scope !== call.own && call.scope.site !== loop) {
    call.scope = call.scope.parent ?? call.own;
  }
}
