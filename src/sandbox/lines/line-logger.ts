import {
  type LineLog,
  type LoggedScope,
  MOST_STEPS,
  type Note,
  type Step,
} from '../../core/line-log';
import { NO_SITE, type Site } from '../../core/line-sites';
import { type Call, Flow, type Scope } from './flow';
import { brief, fieldsOf, hasField, isList, peek } from './peek';
import { StatementNotes } from './statement-notes';

/** How many statements pass between two looks at the real clock. */
const LOOK_EVERY = 4096;

/** The thing that a log keeps to, and the others of its list. */
export interface Subject {
  value: unknown;
  peers: Set<unknown>;
}

export interface LoggerOptions {
  from: number;
  subject?: Subject;
  /** Whether a frame that has filled the log has now gone on for too long. */
  isOutOfTime(): boolean;
}

interface KeptStep extends Omit<Step, 'scope'> {
  scope: Scope;
}

/** The statement that a call is in, or its parameters. */
interface InHand {
  step?: KeptStep;
  notes: StatementNotes;
  before?: string;
}

type LoggedCall = Call<InHand>;
type LoggedStatements = Pick<LineLog, 'steps' | 'scopes' | 'total' | 'until' | 'earlier' | 'later'>;

const firstVisits = (counts: Float64Array): [site: number, count: number][] =>
  [...counts.entries()].filter(([, count]) => count > 0);

/** Logs a stretch of a frame's statements with their values, and counts the rest. */
export class LineLogger extends Flow<InHand> {
  private readonly steps: KeptStep[] = [];
  /** Steps that are kept only if their turn, call or statement proves to be about the subject. */
  private undecided: KeptStep[] = [];
  /** The call whose statement in hand is about the subject, outside any turn that is. */
  private aboutSubject?: LoggedCall;
  private readonly parameters = new WeakMap<Scope, Note[]>();
  private readonly earlier: Float64Array;
  private readonly later: Float64Array;
  private until?: number;
  private stop?: Error;

  constructor(
    sites: Site[],
    private readonly options: LoggerOptions,
  ) {
    super(sites);
    this.earlier = new Float64Array(sites.length);
    this.later = new Float64Array(sites.length);
  }

  /** Gives the count of the statement that is running, which is a step again if it made a call. */
  comeBack(): number {
    const call = this.current;
    if (!call || call.count >= this.count || call.statement === NO_SITE) {
      return call?.count || this.count;
    }
    const notes = call.data?.notes;
    call.count = this.count + 0.5;
    if (call.data?.step) call.data.step.end = call.count;
    if (this.isLogging(call)) this.keep(call, notes?.notes ?? []);
    return call.count;
  }

  finish(hasThrown: boolean): LoggedStatements {
    const total = hasThrown ? this.comeBack() : this.count;
    const scopes: LoggedScope[] = [];
    const indexes = new Map<Scope | undefined, number>([[undefined, -1]]);
    const indexOf = (innermost: Scope): number => {
      const unlisted: Scope[] = [];
      for (let scope = innermost; !indexes.has(scope); scope = scope.parent as Scope) {
        unlisted.push(scope);
      }
      for (const scope of unlisted.reverse()) {
        const { site, parent, turn, began, isEntered } = scope;
        const notes = this.parameters.get(scope) ?? [];
        const logged = { site, parent: indexes.get(parent) ?? -1, began, notes };
        indexes.set(scope, scopes.push({ ...logged, turn: turn && (isEntered ? turn : 0) }) - 1);
      }
      return indexes.get(innermost) ?? -1;
    };
    const steps = this.steps.map((step) => ({ ...step, scope: indexOf(step.scope) }));
    const [earlier, later] = [firstVisits(this.earlier), firstVisits(this.later)];
    return { steps, scopes, total, until: this.until ?? total, earlier, later };
  }

  get hasGivenUp(): boolean {
    return this.stop !== undefined;
  }

  protected entered(call: LoggedCall, self: unknown): void {
    if (this.options.subject) {
      this.inherit(call.own);
      this.meet(self, call);
    }
    if (!this.isLogging(call) && this.count + 1 !== this.options.from) return;
    call.data = { notes: new StatementNotes() };
    this.parameters.set(call.own, call.data.notes.notes);
  }

  protected stepped(call: LoggedCall): void {
    if (call.data) this.endStatement(call, this.count - 1);
    if (this.options.subject) {
      if (this.aboutSubject === call) this.aboutSubject = undefined;
      if (call.scope.site === call.statement) this.inherit(call.scope);
    }
    if (this.until !== undefined) this.passOver(call);
    else if (this.count < this.options.from) this.noteVisit(this.earlier, call);
    else if (this.isLogging(call)) {
      const notes = new StatementNotes();
      call.data = { notes, step: this.keep(call, notes.notes) };
    }
    // Most of a long frame is only counted, and its values must cost next to nothing.
    call.wantsValues = call.data !== undefined || this.options.subject !== undefined;
  }

  protected saw(id: number, value: unknown, call: LoggedCall): void {
    if (this.options.subject && typeof value === 'object') this.meet(value, call);
    const { data } = call;
    if (!data) return;
    const site = this.sites[id] as Site;
    const { notes } = data;
    if (site.kind === 'read') notes.read(site, value);
    else if (site.kind === 'test') notes.decide(site, value);
    else if (site.kind === 'bind') notes.change('change', site, value);
    else if (site.kind === 'before') data.before = this.before(site, value);
    else if (site.kind === 'write') this.noteWrite(site, value, data);
    else if (site.kind === 'call' && value !== undefined && typeof value !== 'object') {
      notes.read(site, value);
    }
  }

  protected left(call: LoggedCall): void {
    call.data?.notes.finish();
    if (call.data?.step) call.data.step.end = this.count;
    if (this.aboutSubject === call) this.aboutSubject = undefined;
  }

  private isLogging({ scope }: LoggedCall): boolean {
    const isInStretch = this.until === undefined && this.count >= this.options.from;
    return isInStretch && scope.isAboutSubject !== false;
  }

  private keep({ statement: site, count, scope }: LoggedCall, notes: Note[]): KeptStep {
    const step = { site, count, end: count, scope, notes };
    const isDecided = !this.options.subject || scope.isAboutSubject || this.aboutSubject;
    if (isDecided) this.steps.push(step);
    else if (this.undecided.push(step) > MOST_STEPS) this.undecided = [step];
    if (this.steps.length >= MOST_STEPS) this.until = count;
    return step;
  }

  private endStatement(call: LoggedCall, end: number): void {
    call.data?.notes.finish();
    if (call.data?.step) call.data.step.end = Math.max(end, call.data.step.end);
    call.data = undefined;
  }

  private noteVisit(firsts: Float64Array, { statement, scope }: LoggedCall): void {
    if (!this.options.subject || scope.isAboutSubject) firsts[statement] ||= this.count;
  }

  private passOver(call: LoggedCall): void {
    this.noteVisit(this.later, call);
    if (this.count % LOOK_EVERY === 0 && this.options.isOutOfTime()) {
      this.stop ??= new Error('The frame is too long to follow to its end.');
    }
    if (this.stop) throw this.stop;
  }

  private before({ target = NO_SITE }: Site, value: unknown): string | undefined {
    const written = this.sites[target] as Site;
    if (written.owner === undefined) return brief(value);
    const [owner, key] = [this.values[written.owner], this.keyOf(written)];
    return hasField(owner, key) ? brief(peek(owner, key)) : undefined;
  }

  private noteWrite(site: Site, value: unknown, data: InHand): void {
    const owner = site.owner === undefined ? undefined : this.values[site.owner];
    const isSetting = owner !== undefined && !isList(owner) && fieldsOf(owner).length === 0;
    const kind = isSetting && !site.name?.startsWith('#') ? 'setting' : 'change';
    const [, sign, isPrefix] = /^(\+\+|--)(x)?$/.exec(site.operator ?? '') ?? [];
    if (sign && typeof value === 'number') {
      const by = sign === '++' ? 1 : -1;
      const after = isPrefix ? value : value + by;
      data.notes.change(kind, site, after, brief(after - by));
    } else data.notes.change(kind, site, value, data.before);
    data.before = undefined;
  }

  /** A turn or a call is about whatever the code round it is about. */
  private inherit(scope: Scope): void {
    scope.isAboutSubject = this.aboutSubject ? true : scope.parent?.isAboutSubject;
    if (scope.isAboutSubject === undefined) this.undecided = [];
  }

  /** The first thing of the list that a turn uses, or a call is given, is what it is about. */
  private meet(value: unknown, call: LoggedCall): void {
    const { subject } = this.options;
    const { scope } = call;
    if (scope.isAboutSubject !== undefined || this.aboutSubject || !subject?.peers.has(value))
      return;
    const isSubject = value === subject.value;
    const decidesScope = scope.turn !== undefined || call.statement === NO_SITE;
    if (decidesScope) scope.isAboutSubject = isSubject;
    else if (isSubject) this.aboutSubject = call;
    if (!isSubject) return;
    const isOwn = (step: KeptStep): boolean =>
      decidesScope ? step.scope === scope : step === call.data?.step;
    if (this.until === undefined) this.steps.push(...this.undecided.filter(isOwn));
    this.undecided = [];
  }
}
