import type { Item, Member, Query } from '../../core/ask';
import type { Names } from '../names';
import { callIfHarmless, itemsOf, NotJustReading, primitive, property } from './safe-access';

/** More work than this would make a playing program stutter. */
const MOST_STEPS = 500_000;

type Locals = ReadonlyMap<string, unknown>;

/** Thrown on looking inside `undefined` or `null`. */
export class NothingThere extends Error {
  constructor(
    readonly source: string,
    readonly value: string,
  ) {
    super();
  }
}

// The types say number, but any primitive may come, and gets the language's own treatment.
const BINARY: Record<string, (a: number, b: number) => unknown> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

/** Works out a query among a program's names. Throws `NotJustReading` rather than disturb it. */
export class QueryReader {
  private steps = 0;
  private readonly arrows = new Set<unknown>();
  private readonly declared: Locals;

  constructor(private readonly names: Names) {
    this.declared = new Map(names.all().map(({ name, value }) => [name, value]));
  }

  read(query: Query, locals: Locals = new Map()): unknown {
    this.spend(1);
    const read = (part: Query): unknown => this.read(part, locals);
    switch (query.kind) {
      case 'value':
        return query.value;
      case 'name':
        return locals.has(query.name) ? locals.get(query.name) : this.named(query.name);
      case 'member':
        return this.member(query, read(query.owner), locals);
      case 'call':
        return this.call(query.callee, query.args, locals);
      case 'unary':
        return this.unary(query.operator, query.operand, locals);
      case 'binary':
        return binary(query.operator, read(query.left), () => read(query.right));
      case 'choice':
        return read(read(query.test) ? query.yes : query.no);
      case 'array':
        return this.items(query.items, locals);
      case 'object':
        return Object.fromEntries(query.fields.map(([key, part]) => [key, read(part)]));
      case 'arrow':
        return this.arrow(query.parameters, query.body, locals);
    }
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw new NotJustReading();
  }

  private named(name: string): unknown {
    if (this.declared.has(name)) return this.declared.get(name);
    const { values } = this.names;
    if (name in window) return property(window, name);
    // Neither can reach a getter. Both throw the browser's own error for a name with no value.
    return name in values ? values[name] : new Function(`return ${name}`)();
  }

  private member({ key, source }: Member, owner: unknown, locals: Locals): unknown {
    const name = String(primitive(this.read(key, locals)));
    if (owner === undefined || owner === null) throw new NothingThere(source, String(owner));
    return property(owner, name);
  }

  private call(callee: Query, args: Item[], locals: Locals): unknown {
    const owner = callee.kind === 'member' ? this.read(callee.owner, locals) : undefined;
    const target =
      callee.kind === 'member' ? this.member(callee, owner, locals) : this.read(callee, locals);
    if (Array.isArray(owner)) this.spend(owner.length);
    return callIfHarmless(target, owner, this.items(args, locals), (each) => this.arrows.has(each));
  }

  private unary(operator: string, operand: Query, locals: Locals): unknown {
    const isUnknown =
      operand.kind === 'name' && !locals.has(operand.name) && !(operand.name in this.names.values);
    // `typeof` alone forgives a name that does not exist.
    if (operator === 'typeof' && isUnknown) throw new NotJustReading();
    const value = this.read(operand, locals);
    if (operator === 'typeof') return typeof value;
    if (operator === '!') return !value;
    if (operator === '-') return -(primitive(value) as number);
    throw new NotJustReading();
  }

  private items(items: Item[], locals: Locals): unknown[] {
    const all = items.flatMap(({ query, isSpread }) => {
      const value = this.read(query, locals);
      return isSpread ? itemsOf(value) : [value];
    });
    this.spend(all.length);
    return all;
  }

  private arrow(parameters: string[], body: Query, locals: Locals): unknown {
    const arrow = (...args: unknown[]): unknown =>
      this.read(
        body,
        new Map([...locals, ...parameters.map((name, at) => [name, args[at]] as const)]),
      );
    this.arrows.add(arrow);
    return arrow;
  }
}

function binary(operator: string, left: unknown, right: () => unknown): unknown {
  if (operator === '&&') return left && right();
  if (operator === '||') return left || right();
  if (operator === '??') return left ?? right();
  if (operator === '===') return left === right();
  if (operator === '!==') return left !== right();
  const work = BINARY[operator];
  if (!work) throw new NotJustReading();
  return work(primitive(left) as number, primitive(right()) as number);
}
