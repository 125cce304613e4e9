import type { Origin, OriginRequest } from '../../core/line-log';
import { NO_SITE, type Site } from '../../core/line-sites';
import { type Call, Flow } from './flow';
import { brief, fieldsOf, hasField, isList, isReadable, lengthOf, peek } from './peek';

/** These call a function with arguments of their own choosing. */
const CALLS_BACK =
  /^(forEach|map|flatMap|filter|reduce|some|every|find\w*|sort|toSorted|from|call|apply)$/;

/** What each call has under way. */
interface UnderWay {
  /** The calls that it has begun and that have not returned, the innermost last. */
  open: number[];
  /** The site of the call that this one answers, if that gave it its arguments. */
  calledAt?: number;
  /** The program's function that has just returned to it, and where its value came from. */
  callee?: { site: number; hasReturned: boolean; origin?: Origin };
  hasReturned?: boolean;
  returned?: Origin;
}

type FollowedCall = Call<UnderWay>;

/** Infinity is followed too, since NaN is often made of it. */
const isBad = (value: unknown): boolean =>
  value === undefined || (typeof value === 'number' && !Number.isFinite(value));

const callsBack = ({ owner, name = '' }: Site): boolean =>
  owner !== undefined && CALLS_BACK.test(name);

/** What a name held may have been replaced out of sight, so its origin is kept with the value. */
interface Held {
  value: unknown;
  origin?: Origin;
}

const originIn = (held: Held | undefined, value: unknown): Origin | undefined =>
  Object.is(held?.value, value) ? held?.origin : undefined;

const variableOf = ({ name, home }: Site): string => `${home} ${name}`;

/** Carries the origin of each NaN and `undefined` along with it, through sums, names and calls. */
export class OriginFinder extends Flow<UnderWay> {
  frame = 0;
  /** The origin of each site's latest value. */
  private readonly origins: (Origin | undefined)[] = [];
  private readonly variables = new Map<string, Held>();
  private readonly fields = new WeakMap<object, Map<string | undefined, Held>>();
  private readonly makers = new WeakMap<object, number>();
  /** What each compound assignment found in its target. */
  private readonly held = new Map<number, Held>();
  private previous?: Origin;
  /** This frame's, for a NaN that comes out of the browser's or a library's code, where it cannot be followed. */
  private latestNaN?: Origin;

  beginFrame(frame: number): void {
    this.frame = frame;
    this.count = 0;
    this.latestNaN = undefined;
  }

  /** Where the bad value came from in the drawing call that is being made. */
  originOfDrawing({ method, argument }: OriginRequest): Origin | undefined {
    const site = this.sites[this.current?.data?.open.at(-1) ?? NO_SITE];
    const parts = site?.parts ?? [];
    if (site?.name === method && !site.operator) return this.origins[parts[argument] ?? NO_SITE];
    return this.firstOrigin(parts) ?? this.latestNaN;
  }

  protected entered(call: FollowedCall): void {
    const calledAt = call.caller?.data?.open.at(-1);
    const site = this.sites[calledAt ?? NO_SITE];
    const isDirect = site && !site.operator && !callsBack(site);
    call.data = { open: [], calledAt: isDirect ? calledAt : undefined };
  }

  protected stepped({ data }: FollowedCall): void {
    // A call that threw never returned.
    if (data?.open.length) data.open = [];
  }

  protected left({ data, caller, own }: FollowedCall): void {
    if (!caller?.data || data?.calledAt === undefined) return;
    caller.data.callee = { site: own.site, hasReturned: !!data.hasReturned, origin: data.returned };
  }

  protected saw(id: number, value: unknown, call: FollowedCall): void {
    const site = this.sites[id] as Site;
    const data = call.data as UnderWay;
    if (site.kind === 'open') {
      data.open.push(site.target ?? NO_SITE);
      return;
    }
    if (site.kind === 'before') {
      this.hold(site.target ?? NO_SITE, value, call);
      return;
    }
    const origin = isBad(value) ? this.originOf(id, value, call) : undefined;
    this.origins[id] = this.previous = origin;
    if (origin && Number.isNaN(value)) this.latestNaN = origin;
    if (site.kind === 'call') this.endCall(site, value, id, data);
    else if (site.kind === 'literal') this.noteLiteral(site, value as object, id);
    else if (site.kind === 'return') Object.assign(data, { hasReturned: true, returned: origin });
    else if (origin && (site.kind === 'write' || site.kind === 'bind'))
      this.store(site, { value, origin });
  }

  private originOf(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    const site = this.sites[id] as Site;
    const parts = site.parts ?? [];
    switch (site.kind) {
      case 'read':
        return this.ofRead(id, value, call);
      case 'bind':
        return this.ofBinding(id, value, call);
      case 'write':
        return this.ofWrite(id, value, call);
      case 'operator': {
        const operands = parts.map((part) => this.shown(this.values[part]));
        const sum = [...(parts.length > 1 ? [] : ['']), ...operands].join(` ${site.operator} `);
        return this.firstOrigin(parts) ?? this.made('sum', id, value, call, { detail: sum.trim() });
      }
      case 'call':
        return this.ofResult(id, value, call);
      default:
        return this.previous;
    }
  }

  private ofRead(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    const site = this.sites[id] as Site;
    if (site.owner !== undefined) {
      return this.ofField(this.values[site.owner], this.keyOf(site), id, value, call);
    }
    if (site.name === 'Infinity') return undefined;
    if (site.name === String(value)) return this.made('written', id, value, call);
    return (
      originIn(this.variables.get(variableOf(site)), value) ?? this.unfollowed(id, value, call)
    );
  }

  private ofField(
    owner: unknown,
    key: string | undefined,
    id: number,
    value: unknown,
    call: FollowedCall,
  ): Origin | undefined {
    const known = originIn(this.heldIn(owner, key), value);
    if (known) return known;
    if (value !== undefined || key?.startsWith('#')) return this.unfollowed(id, value, call);
    // A bad index has a cause of its own.
    const ofKey = this.origins[this.sites[id]?.key ?? NO_SITE];
    if (ofKey) return ofKey;
    if (hasField(owner, key)) return this.unfollowed(id, value, call);
    if (isList(owner) && !Number.isNaN(Number(key))) {
      return this.made('noItem', id, value, call, { detail: key, length: lengthOf(owner) });
    }
    const keys = isList(owner) ? ['length'] : fieldsOf(owner).map(([name]) => name);
    const other = isReadable(owner) ? this.makers.get(owner) : undefined;
    return this.made('noField', id, value, call, { detail: key, keys, other });
  }

  private ofBinding(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    const { index, parts, field } = this.sites[id] as Site;
    const calledAt = index === undefined ? undefined : call.data?.calledAt;
    const given = calledAt === undefined ? parts : this.sites[calledAt]?.parts;
    if (!given) return this.unfollowed(id, value, call);
    const source = given[index ?? 0];
    if (source !== undefined && field !== undefined) {
      return this.ofField(this.values[source], field, id, value, call);
    }
    if (source !== undefined) return this.origins[source];
    if (value !== undefined) return this.unfollowed(id, value, call);
    if (calledAt === undefined) return this.made('noValue', id, value, call);
    const detail = this.sites[call.own.site]?.text;
    return this.made('noArgument', id, value, call.caller ?? call, { detail, other: calledAt });
  }

  /** Notes what `a += b` finds in `a`, which is gone by the time that the sum is known. */
  private hold(id: number, told: unknown, call: FollowedCall): void {
    const site = this.sites[id] as Site;
    if (site.operator === '=') return;
    const isField = site.owner !== undefined;
    const value = isField ? peek(this.values[site.owner ?? NO_SITE], this.keyOf(site)) : told;
    this.held.set(id, { value, origin: isBad(value) ? this.ofRead(id, value, call) : undefined });
  }

  private ofWrite(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    const site = this.sites[id] as Site;
    const { operator = '=', parts = [], owner } = site;
    const [given] = parts;
    if (given === undefined) {
      // `a++` has replaced what `a` held by now. If nothing bad was put there, it was missing.
      const before =
        owner === undefined
          ? this.variables.get(variableOf(site))
          : this.heldIn(this.values[owner], this.keyOf(site));
      const detail = `undefined ${operator[0]} 1`;
      return before?.origin ?? this.made('sum', id, value, call, { detail });
    }
    if (/^(\|\||&&|\?\?)?=$/.test(operator)) return this.origins[given];
    const held = this.held.get(id);
    const operands = [held?.value, this.values[given]].map((each) => this.shown(each));
    const detail = operands.join(` ${operator.slice(0, -1)} `);
    const inherited = held?.origin?.kind === 'unknown' ? undefined : held?.origin;
    return (
      inherited ??
      this.origins[given] ??
      held?.origin ??
      this.made('sum', id, value, call, { detail })
    );
  }

  private ofResult(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    const site = this.sites[id] as Site;
    const { parts = [], name = '' } = site;
    const callee = call.data?.callee;
    if (callee?.hasReturned) return callee.origin;
    if (callee) return this.made('noReturn', id, value, call, { detail: name, other: callee.site });
    if (value === undefined) return this.made('result', id, value, call);
    if (callsBack(site)) return this.unfollowed(id, value, call);
    const detail = `${name}(${parts.map((part) => this.shown(this.values[part])).join(', ')})`;
    return this.firstOrigin(parts) ?? this.made('sum', id, value, call, { detail });
  }

  private endCall(site: Site, value: unknown, id: number, data: UnderWay): void {
    data.open.pop();
    data.callee = undefined;
    if (site.isNew && isReadable(value)) this.makers.set(value, id);
    if (site.name !== 'push') return;
    const list = this.values[site.owner ?? NO_SITE];
    const parts = site.parts ?? [];
    for (const [index, part] of isList(list) ? parts.entries() : []) {
      this.storeField(list, String(Number(value) - parts.length + index), this.heldAt(part));
    }
  }

  private noteLiteral({ parts = [], keys }: Site, made: object, id: number): void {
    this.makers.set(made, id);
    parts.forEach((part, index) => {
      this.storeField(made, keys?.[index] ?? String(index), this.heldAt(part));
    });
  }

  private store(site: Site, held: Held): void {
    if (site.owner === undefined) this.variables.set(variableOf(site), held);
    else this.storeField(this.values[site.owner], this.keyOf(site), held);
  }

  private storeField(owner: unknown, key: string | undefined, held: Held): void {
    if (!held.origin || !isReadable(owner)) return;
    this.fields.set(owner, (this.fields.get(owner) ?? new Map()).set(key, held));
  }

  private heldIn(owner: unknown, key: string | undefined): Held | undefined {
    return isReadable(owner) ? this.fields.get(owner)?.get(key) : undefined;
  }

  private heldAt(site: number): Held {
    return { value: this.values[site], origin: this.origins[site] };
  }

  private firstOrigin(parts: number[]): Origin | undefined {
    return parts.map((part) => this.origins[part]).find(Boolean);
  }

  /** An `undefined` that came from out of sight is never put down to some other one. */
  private unfollowed(id: number, value: unknown, call: FollowedCall): Origin | undefined {
    if (value !== undefined && !Number.isNaN(value)) return undefined;
    return (value !== undefined && this.latestNaN) || this.made('unknown', id, value, call);
  }

  private shown(value: unknown): string {
    return brief(value) ?? (typeof value === 'function' ? 'function' : '{…}');
  }

  private made(
    kind: Origin['kind'],
    site: number,
    value: unknown,
    { count, caller }: FollowedCall,
    { detail = '', ...rest }: Partial<Origin> = {},
  ): Origin {
    const { frame } = this;
    const when = { frame, count: count || this.count + 1, caller: caller?.statement };
    return { kind, site, value: String(value), detail, ...when, ...rest };
  }
}
