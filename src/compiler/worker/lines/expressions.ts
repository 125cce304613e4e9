import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  Function as FunctionNode,
  Identifier,
  MemberExpression,
  NewExpression,
  ObjectExpression,
  UpdateExpression,
} from 'acorn';
import { type Detail, NO_SITE, type Site, type SiteKind, VALUE } from '../../../core/line-sites';
import { HOOKS } from '../../../core/program';
import { boundBy, childrenOf, isDefinition, isFunction, keyName, unbracketed } from './nodes';
import { LEAVE_WITH_VALUE, LEAVING, type ScriptEditor, telling } from './script-editor';

/** Names whose values say nothing about a program. */
const BUILT_IN = new RegExp(`^(Math|console|${HOOKS})$`);
const CONSTANT = /^(undefined|NaN|Infinity)$/;

type VisitFunction = (node: AnyNode & FunctionNode, name: string) => void;

/** Instruments expressions. Most methods give the site that tells of the value, or `NO_SITE`. */
export class Expressions {
  readonly tellsAll: boolean;

  constructor(
    private readonly editor: ScriptEditor,
    detail: Detail,
    private readonly visitFunction: VisitFunction,
  ) {
    this.tellsAll = detail === 'everything';
  }

  /** `name` is for a function that has none of its own. */
  visit(outer: AnyNode, use?: Site['use'], name = ''): number {
    const { editor } = this;
    const node = unbracketed(outer);
    if (isDefinition(node)) return this.functionsIn(node, name);
    switch (node.type) {
      case 'Identifier':
        if (BUILT_IN.test(node.name) || (CONSTANT.test(node.name) && !this.tellsAll))
          return NO_SITE;
        return this.tell('read', node, { ...this.nameParts(node), use });
      case 'ThisExpression':
        return this.tell('read', node, { home: editor.homeOf('this'), use });
      case 'MemberExpression':
        return this.field(node, use);
      case 'ChainExpression':
        this.chain(node.expression);
        return this.tell('read', node, { home: this.homeOf(node.expression), use });
      case 'AssignmentExpression':
      case 'UpdateExpression':
        return this.write(node);
      case 'CallExpression':
      case 'NewExpression':
        return this.call(node);
      case 'ObjectExpression':
        return this.object(node);
      case 'ArrayExpression': {
        const parts = node.elements.map((item) => (item ? this.item(item) : NO_SITE));
        return this.tellIfAll('literal', node, { parts });
      }
      case 'BinaryExpression': {
        const left = node.left.type === 'PrivateIdentifier' ? NO_SITE : this.visit(node.left);
        const parts = [left, this.visit(node.right)];
        return this.tellIfAll('operator', node, { parts, operator: node.operator });
      }
      case 'UnaryExpression': {
        const { operator, argument } = node;
        const isUnread = operator === 'delete' || operator === 'typeof';
        const part = isUnread ? this.functionsIn(argument) : this.visit(argument);
        return this.tellIfAll('operator', node, { parts: [part], operator });
      }
      case 'AwaitExpression':
      case 'YieldExpression':
        if (node.argument) {
          this.visit(node.argument);
          editor.pass(node.argument, LEAVE_WITH_VALUE);
        } else editor.wrap(node, `(${LEAVING},`, ')');
        return this.tell('pass', node);
      case 'TaggedTemplateExpression':
        this.functionsIn(node.tag);
        for (const part of node.quasi.expressions) this.visit(part);
        return this.tellIfAll('pass', node);
      case 'SequenceExpression':
        for (const part of node.expressions) if (!editor.isGuard(part)) this.visit(part);
        return this.tellIfAll('pass', node);
      case 'TemplateLiteral':
        for (const part of node.expressions) this.visit(part);
        return this.tellIfAll('pass', node);
      case 'LogicalExpression':
      case 'ConditionalExpression':
      case 'ImportExpression':
        for (const part of childrenOf(node)) this.visit(part);
        return this.tellIfAll('pass', node);
      case 'Literal':
        return this.tellIfAll('pass', node);
      default:
        return NO_SITE;
    }
  }

  /** For code that must stay as it is, but for the bodies of its functions. */
  functionsIn(node: AnyNode, name = ''): number {
    if (isFunction(node)) this.visitFunction(node, name);
    else if (/^Class(Declaration|Expression)$/.test(node.type) && 'id' in node) {
      const own = node.id?.type === 'Identifier' ? node.id.name : name;
      for (const child of childrenOf(node)) this.functionsIn(child, own);
    } else if (node.type === 'MethodDefinition' || node.type === 'PropertyDefinition') {
      const key = keyName(node.key, node.computed);
      if (node.value) this.functionsIn(node.value, key === 'constructor' ? `new ${name}` : key);
    } else for (const child of childrenOf(node)) this.functionsIn(child, name);
    return NO_SITE;
  }

  tell(kind: SiteKind, node: AnyNode, details?: Partial<Site>): number {
    return this.editor.tellValue(node, this.editor.addSite(kind, node, details));
  }

  private tellIfAll(kind: SiteKind, node: AnyNode, details?: Partial<Site>): number {
    return this.tellsAll ? this.tell(kind, node, details) : NO_SITE;
  }

  private item(node: AnyNode, use?: Site['use']): number {
    if (node.type !== 'SpreadElement') return this.visit(node, use);
    this.visit(node.argument);
    return NO_SITE;
  }

  private homeOf(node: AnyNode): number {
    const inner = unbracketed(node);
    if (inner.type === 'MemberExpression') return this.homeOf(inner.object);
    const isNamed = inner.type === 'Identifier';
    return this.editor.homeOf(isNamed ? inner.name : 'this');
  }

  /** What a site needs to know of a variable or a field. It visits the field's object and key. */
  private nameParts(node: AnyNode, ownerUse: Site['use'] = 'owner'): Partial<Site> {
    const home = this.homeOf(node);
    if (node.type === 'Identifier') return { name: this.editor.nameOf(node), home };
    if (node.type !== 'MemberExpression') return { home };
    const { object, property, computed } = node;
    const owner = this.visit(object, ownerUse);
    const name = keyName(property, computed);
    if (name !== undefined) return { owner, name, home };
    const key = this.visit(property);
    return { owner, key: key === NO_SITE ? this.tell('pass', property) : key, home };
  }

  private field(node: MemberExpression, use: Site['use']): number {
    const { object } = node;
    if (!this.tellsAll && object.type === 'Identifier' && BUILT_IN.test(object.name))
      return NO_SITE;
    // This is the commonest read of all, and Lines has no use for its object.
    const isOwnField = !this.tellsAll && object.type === 'ThisExpression' && !node.computed;
    const parts = isOwnField ? { home: this.homeOf(node) } : this.nameParts(node);
    return this.tell('read', node, { ...parts, use });
  }

  /** Brackets round a link of `a?.b.c` would end the chain there. */
  private chain(link: AnyNode): void {
    if (link.type === 'MemberExpression') {
      this.chain(link.object);
      if (link.computed) this.visit(link.property);
    } else if (link.type === 'CallExpression') {
      this.chain(link.callee);
      for (const argument of link.arguments) this.item(argument, 'lent');
    } else this.functionsIn(link);
  }

  private write(node: AssignmentExpression | UpdateExpression): number {
    const { editor } = this;
    const isUpdate = node.type === 'UpdateExpression';
    const target = unbracketed(isUpdate ? node.argument : node.left);
    if (!isUpdate && target.type.endsWith('Pattern')) return this.unpack(node);
    const names = this.nameParts(target);
    const operator = isUpdate && node.prefix ? `${node.operator}x` : node.operator;
    const site = editor.addSite('write', target, { ...names, operator });
    if (!isUpdate) {
      const value = this.visit(node.right, undefined, names.name);
      Object.assign(editor.sites[site] ?? {}, { parts: [value] });
      if (isDefinition(node.right)) return NO_SITE;
      if (target.type === 'MemberExpression') this.tell('before', node.right, { target: site });
      else if (operator !== '=' && this.isVariable(target)) {
        // The program has just read it, and would have thrown then if this could.
        const before = editor.addSite('before', target, { target: site });
        editor.wrap(node.right, `(${telling(before, target.name)},`, ')');
      }
    }
    return editor.tellValue(node, site);
  }

  /** `[a, b] = [b, a]` is told as a write to each variable, once it is over. */
  private unpack(node: AssignmentExpression): number {
    const { editor } = this;
    this.functionsIn(node.left);
    this.visit(node.right);
    const told = boundBy(node.left)
      .filter(({ node: name }) => this.isVariable(name))
      .map(({ node: name }) => {
        const site = editor.addSite('bind', name, this.nameParts(name));
        return `,${telling(site, name.name)}`;
      });
    editor.wrap(node, `(${VALUE}=(0,`, `)${told.join('')},${VALUE})`);
    return NO_SITE;
  }

  /** A name that the script does not declare may be a getter of the window's. */
  private isVariable(node: AnyNode): node is Identifier {
    return node.type === 'Identifier' && this.editor.isDeclared(node.name);
  }

  private call(node: CallExpression | NewExpression): number {
    const { editor } = this;
    const callee = unbracketed(node.callee);
    const isNew = node.type === 'NewExpression';
    let names: Partial<Site> = {};
    // A callee keeps its form, which decides its `this` and whether it is `eval` itself.
    if (callee.type === 'Identifier') names = { name: editor.nameOf(callee) };
    else if (isNew || callee.type === 'ChainExpression') {
      this.functionsIn(callee);
    } else if (callee.type === 'MemberExpression') names = this.nameParts(callee, 'lent');
    else this.visit(callee);
    const parts = node.arguments.map((argument) => this.item(argument, 'lent'));
    const operator = node.arguments.some(({ type }) => type === 'SpreadElement')
      ? '...'
      : undefined;
    const isArithmetic = /^Math\.(?!random)/.test(editor.textOf(callee));
    if (isArithmetic && !this.tellsAll) return NO_SITE;
    const site = this.tell('call', node, { ...names, parts, operator, isNew });
    if (this.tellsAll) {
      editor.wrap(node, `(${telling(editor.addSite('open', node, { target: site }), '0')},`, ')');
    }
    return site;
  }

  private object(node: ObjectExpression): number {
    const [keys, parts]: [string[], number[]] = [[], []];
    for (const property of node.properties) {
      if (property.type === 'SpreadElement') {
        this.visit(property.argument);
        continue;
      }
      const { key, value, computed, shorthand } = property;
      const name = keyName(key, computed);
      if (computed) this.visit(key);
      // Written out in full, it would set the prototype.
      if (shorthand && name === '__proto__') continue;
      parts.push(this.visit(value, undefined, name));
      keys.push(name ?? '');
      if (shorthand) this.editor.wrap(value, `${name}:`, '');
    }
    return this.tellIfAll('literal', node, { keys, parts });
  }
}
