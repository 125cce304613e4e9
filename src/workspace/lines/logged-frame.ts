import type { LineLog, LoggedScope, LogRequest, Step } from '../../core/line-log';
import type { Site } from '../../core/line-sites';
import type { Place } from '../../core/program';

const NOWHERE: Place = { file: '', line: 0, column: 0 };

/** One frame's log, and the ways through it. Each way gives the count of a statement, or nothing. */
export class LoggedFrame {
  readonly steps: Step[];
  readonly scopes: LoggedScope[];
  /** For each scope, the call that it is or is in. */
  readonly callOf: number[] = [];
  /** For each scope, the count of its first step. */
  readonly startOf: number[];

  constructor(
    readonly log: LineLog,
    readonly sites: Site[],
    readonly request: Pick<LogRequest, 'frame' | 'from' | 'subject'>,
  ) {
    this.steps = log.steps;
    this.scopes = log.scopes;
    this.startOf = log.scopes.map(() => Infinity);
    for (const [index, { turn, parent }] of log.scopes.entries()) {
      this.callOf.push(turn === undefined ? index : (this.callOf[parent] ?? index));
    }
    for (const { scope, count } of log.steps) {
      for (let at = scope; this.startOf[at] === Infinity; at = this.scopes[at]?.parent ?? -1) {
        this.startOf[at] = count;
      }
    }
  }

  get isPartial(): boolean {
    return this.request.from > 1 || this.hasMore;
  }

  private get hasMore(): boolean {
    return this.log.until < this.log.total;
  }

  /** Whether a statement can be shown without logging another stretch of the frame. */
  holds(count: number): boolean {
    return Math.max(count, 1) >= this.request.from && (count <= this.log.until || !this.hasMore);
  }

  /** The first step from a count onwards, or else the last. */
  stepAt(count: number): Step | undefined {
    return this.steps.find((step) => step.count >= count) ?? this.steps.at(-1);
  }

  placeOf({ site }: { site: number }): Place {
    return this.sites[site]?.place ?? NOWHERE;
  }

  /** The scopes that a step is in, the innermost first. */
  scopesRound({ scope }: Step): number[] {
    const round: number[] = [];
    for (let at = scope; this.scopes[at]; at = this.scopes[at]?.parent ?? -1) round.push(at);
    return round;
  }

  next({ count }: Pick<Step, 'count'>): number | undefined {
    const after = this.steps.find((step) => step.count > count)?.count;
    if (after !== undefined || !this.hasMore) return after;
    const later = Math.max(Math.floor(count), this.log.until) + 1;
    return Math.min(later, this.log.total);
  }

  previous({ count }: Step): number | undefined {
    const before = this.steps.findLast((step) => step.count < count)?.count;
    return before ?? (this.request.from > 1 ? this.request.from - 1 : undefined);
  }

  over(step: Step): number | undefined {
    return step.end >= this.log.total ? undefined : this.next({ count: step.end });
  }

  /** The next turn of the nearest loop, else the function's next call, else any turn to come. */
  nextTurn(step: Step): number | undefined {
    const round = this.scopesRound(step).flatMap((index) => this.scopes[index] ?? []);
    const [own] = round;
    const loops = round.filter(({ turn }) => turn !== undefined);
    const startOfNext = (isLike: (scope: LoggedScope) => boolean): number | undefined =>
      this.startOf.find((start, index) => {
        const scope = this.scopes[index];
        return start > step.count && scope && scope.turn !== 0 && isLike(scope);
      });
    // A function that a list calls for each of its items is as good as a loop.
    const repeated = own && loops.length === 0 ? [own] : loops;
    for (const { site } of repeated) {
      const next = startOfNext((scope) => scope.site === site) ?? this.laterAt(site);
      if (next !== undefined) return next;
    }
    return startOfNext(({ turn }) => turn !== undefined);
  }

  nextShape({ count }: Step): number | undefined {
    const own = this.log.hasSubject ? new Set(this.steps.map((step) => step.count)) : undefined;
    return this.log.shapes.find((shape) => shape > count && (!own || own.has(shape)));
  }

  /** The next time that a line runs or, if it does not run again, the first. */
  visitTo(file: string, line: number, { count }: Step): number | undefined {
    const isThere = (step: { site: number }): boolean =>
      this.placeOf(step).line === line && this.placeOf(step).file === file;
    const { earlier, later } = this.log;
    const visits = [
      ...this.steps.filter(isThere).map((step) => step.count),
      ...[...earlier, ...later].flatMap(([site, first]) => (isThere({ site }) ? [first] : [])),
    ].sort((a, b) => a - b);
    return visits.find((visit) => visit > count) ?? visits[0];
  }

  private laterAt(site: number): number | undefined {
    return this.log.later.find(([each]) => each === site)?.[1];
  }
}
