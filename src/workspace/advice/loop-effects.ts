import type { SyntaxNode } from '@lezer/common';
import { around, contains, inside, isChanged, isFunction, memberAfter } from './nodes';
import { argumentsOf, calledName, type Located, type Reading } from './reading';
import type { Source, Span } from './source';
import { changesOf } from './values';

const RESIZES =
  /^(push|pop|shift|unshift|splice|add|set|delete|clear|append\w*|remove\w*|insert\w*|resizeCanvas)$/;
const PURE_CALL = /^Math\.(?!random)\w+$/;

/** What the turns of a loop may change. Whatever cannot be ruled out counts as changed. */
export class LoopEffects {
  private readonly calls: SyntaxNode[];
  /** Whether a turn may run any of the program's functions, and so change what they change. */
  private readonly runsOwnCode: boolean;

  constructor(
    private readonly source: Source,
    private readonly repeated: Span,
    private readonly reading: Reading,
  ) {
    this.calls = inside(source, repeated, 'CallExpression', 'NewExpression');
    this.runsOwnCode =
      inside(source, repeated, 'AwaitExpression', 'YieldExpression').length > 0 ||
      this.calls.some((call) => this.mayRunOwnCode(call)) ||
      reading.sources.some((each) => each.nodes('get', 'set').length > 0);
  }

  /** The places in a turn where a variable is changed. */
  changesOf(variable: SyntaxNode): Located[] {
    return this.allChangesOf(variable).filter((change) => this.isInTurn(change));
  }

  /** Whether a function that a turn calls may change a variable. */
  mayBeChangedUnseen(variable: SyntaxNode): boolean {
    return this.allChangesOf(variable).some((each) => !this.isInTurn(each) && this.mayRun(each));
  }

  /** Whether an expression has the same value in every turn. */
  keeps(expression: SyntaxNode): boolean {
    const { source } = this;
    const parts = (...names: string[]): SyntaxNode[] => inside(source, expression, ...names);
    return (
      parts('NewExpression', 'AssignmentExpression', 'AwaitExpression', '[').length === 0 &&
      parts('CallExpression').every((call) => PURE_CALL.test(source.read(call.firstChild))) &&
      parts('VariableName').every((variable) => this.keepsVariable(variable)) &&
      parts('PropertyName').every((property) => this.keepsProperty(property)) &&
      parts('PrivatePropertyName').length === 0
    );
  }

  /** Whether a list gains and loses nothing. */
  keepsLength(list: SyntaxNode): boolean {
    const ownerName = (owner: SyntaxNode | null | undefined, source: Source): string =>
      source.read(owner?.getChild('PropertyName') ?? owner);
    const name = ownerName(list, this.source);
    const mentions = [this.reading.uses, this.reading.members].flatMap(
      (all) => all.get(name) ?? [],
    );
    return !mentions.some((mention) => {
      const { source, node } = mention;
      const whole = (node.name === 'PropertyName' && node.parent) || node;
      const isResized = RESIZES.test(source.read(memberAfter(whole)));
      const isIndexed =
        whole.nextSibling?.name === '[' && whole.parent && isChanged(source, whole.parent);
      const isHandedOn = whole.parent?.name === 'ArgList';
      return (isResized || isIndexed || isHandedOn) && this.mayRun(mention);
    });
  }

  private keepsVariable(variable: SyntaxNode): boolean {
    if (this.allChangesOf(variable).some((change) => this.mayRun(change))) return false;
    // p5's `width` follows its canvas.
    return this.reading.resolve(this.source, variable) !== undefined || !this.callsAny(RESIZES);
  }

  /** The browser may change a property by itself, as `vector.add` does `x`. */
  private keepsProperty(property: SyntaxNode): boolean {
    const { source, reading } = this;
    const [name, owner] = [source.read(property), property.parent?.firstChild];
    if (!owner || source.read(owner) === 'Math') return true;
    const isChangedByName = reading.members
      .get(name)
      ?.some((use) => isChanged(use.source, use.node) && this.mayRun(use));
    if (isChangedByName || !this.keepsLength(owner)) return false;
    if (/^(width|height)$/.test(name)) return !this.callsAny(RESIZES);
    if (name === 'length')
      return (
        !this.callsAny(/^(push|pop|shift|unshift|splice|remove\w*)$/) || this.isOnlyName(owner)
      );
    return this.calls.every((call) =>
      reading.isContext(source, call.firstChild?.firstChild ?? call),
    );
  }

  /** Whether a list is a variable that is never given a second name. */
  private isOnlyName(list: SyntaxNode): boolean {
    const declaration = this.reading.resolve(this.source, list);
    return (
      declaration?.node.nextSibling?.nextSibling?.name === 'ArrayExpression' &&
      this.reading.usesOf(declaration).every(({ node }) => node.parent?.name === 'MemberExpression')
    );
  }

  private callsAny(names: RegExp): boolean {
    return this.calls.some((call) => names.test(calledName(this.source, call)));
  }

  private allChangesOf(variable: SyntaxNode): Located[] {
    const { source, reading } = this;
    const name = source.read(variable);
    const declaration = reading.resolve(source, variable);
    const changes = declaration
      ? changesOf(declaration, reading)
      : (reading.uses.get(name) ?? []).filter((use) => isChanged(use.source, use.node));
    // A second `var` of the same name is the same variable, and so is `window.name`.
    const again = (reading.declarations.get(name) ?? []).filter(
      (each) => this.isInTurn(each) && each.scope?.from === declaration?.scope?.from,
    );
    const onWindow = (reading.members.get(name) ?? []).filter((use) =>
      /^(window|globalThis)$/.test(use.source.read(use.node.parent?.firstChild)),
    );
    return [...changes, ...again, ...onWindow];
  }

  private isInTurn({ source, node }: Located): boolean {
    return source === this.source && contains(this.repeated, node);
  }

  private mayRun(place: Located): boolean {
    if (this.isInTurn(place)) return true;
    const holder = this.runsOwnCode ? around(place.node, isFunction) : undefined;
    // The function that the loop is in waits for it.
    return (
      holder !== undefined && !(place.source === this.source && contains(holder, this.repeated))
    );
  }

  private mayRunOwnCode(call: SyntaxNode): boolean {
    const { source, reading } = this;
    const callee = call.getChild('Expression');
    const name = source.read(callee?.getChild('PropertyName') ?? callee);
    const isOwn = (variable: SyntaxNode): boolean =>
      reading.resolve(source, variable) !== undefined ||
      (reading.uses.get(source.read(variable)) ?? []).some((use) =>
        isChanged(use.source, use.node),
      );
    if (callee?.name === 'VariableName') return isOwn(callee);
    if (!callee?.getChild('PropertyName') || /^(call|apply|click|dispatchEvent)$/.test(name))
      return true;
    const takesFunction = /^(forEach|map|filter|some|every|find\w*|reduce|sort)$/.test(name);
    return (
      reading.properties.has(name) ||
      reading.assignedProperties.has(name) ||
      (takesFunction && argumentsOf(call).length > 0)
    );
  }
}
