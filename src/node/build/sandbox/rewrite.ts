import {
  type AnyNode,
  type CallExpression,
  type ForInStatement,
  type Identifier,
  type MemberExpression,
  type NewExpression,
  type Node,
  type ObjectExpression,
  type Pattern,
  parse,
} from 'acorn';
import { ancestor, full } from 'acorn-walk';
import MagicString from 'magic-string';
import { namesIn } from '../../../compiler/worker/analyse';
import {
  ALIAS_PREFIX,
  ALIASED_METHODS,
  ALIASED_PARTS,
  FIXED,
  isKeptStatic,
  LIVE,
  STATICS,
} from './built-ins';

export interface Rewritten {
  code: string;
  /** The globals that the code expects as variables, and as members of `STATICS`. */
  globals: Set<string>;
}

const TAKES_DESCRIPTOR = /^(Object|Reflect)\.defineProperty$|^Proxy$/;
const DESCRIPTOR_KEY = /^(value|writable|enumerable|configurable)$/;
/** What `new Set(items)` and `new Map(items)` do with each item, through a program's own method. */
const ADDING: Record<string, string> = { Set: 'add(item)', Map: 'set(...item)' };

/** Points minified code at kept values and aliases, in place of what a program can change. */
export function rewrite(minified: string): Rewritten {
  const tree = parse(minified, { ecmaVersion: 'latest', sourceType: 'module' });
  const rewriter = new Rewriter(minified, declaredIn(tree));
  const parentIn = (ancestors: Node[]): AnyNode => ancestors.at(-2) as AnyNode;
  ancestor(tree, {
    Identifier: (node, _, ancestors) => rewriter.name(node, parentIn(ancestors)),
    Pattern(node, _, ancestors) {
      if (node.type === 'Identifier') rewriter.name(node, parentIn(ancestors));
    },
    MemberExpression: (node, _, ancestors) => rewriter.member(node, parentIn(ancestors)),
    ObjectExpression: (node, _, ancestors) => rewriter.descriptor(node, parentIn(ancestors)),
    CallExpression(node, _, ancestors) {
      rewriter.patternTest(node);
      rewriter.foundDescriptor(node, parentIn(ancestors));
    },
    NewExpression: (node) => rewriter.collection(node),
    ForInStatement: (node) => rewriter.keyLoop(node),
  });
  return { code: rewriter.code.toString(), globals: rewriter.globals };
}

/** Children are visited first, so each wrapper goes outside what is already there. */
class Rewriter {
  readonly code: MagicString;
  readonly globals = new Set(['Object']);

  constructor(
    minified: string,
    private readonly declared: Set<string>,
  ) {
    this.code = new MagicString(minified);
  }

  name(node: Identifier, parent: AnyNode): void {
    if (!this.isGlobal(node) || FIXED.has(node.name)) return;
    if (LIVE.has(node.name) || isWritten(node, parent)) {
      const key = parent.type === 'Property' && parent.shorthand ? `${node.name}:` : '';
      this.wrap(node, `${key}window.`);
    } else this.globals.add(node.name);
  }

  member(node: MemberExpression, parent: AnyNode): void {
    if (node.computed || isWritten(node, parent)) return;
    const [owner, name] = [this.textOf(node.object), this.textOf(node.property)];
    const isCalled = parent.type === 'CallExpression' && parent.callee === node;
    const isAliased = isCalled
      ? ALIASED_METHODS.has(name) && owner !== 'this' && owner !== 'super'
      : ALIASED_PARTS.has(name) && owner === 'document';
    if (isKeptStatic(owner, name)) this.wrap(node, `${STATICS}.`);
    else if (isAliased) this.wrap(node.property, ALIAS_PREFIX);
  }

  /** A descriptor or a proxy's handler would inherit a program's `Object.prototype.get`. */
  descriptor(node: ObjectExpression, parent: AnyNode): void {
    const isPassed =
      'callee' in parent &&
      TAKES_DESCRIPTOR.test(this.textOf(parent.callee)) &&
      parent.arguments.at(-1) === node;
    const keys = node.properties.map((each) => ('key' in each ? this.textOf(each.key) : ''));
    if (isPassed || (keys.includes('value') && keys.every((key) => DESCRIPTOR_KEY.test(key)))) {
      this.code.appendLeft(node.start + 1, '__proto__:null,');
    }
  }

  /** So would one that the browser gives. Reading only its `value` is common, and must stay quick. */
  foundDescriptor(node: CallExpression, parent: AnyNode): void {
    if (this.textOf(node.callee) !== 'Object.getOwnPropertyDescriptor') return;
    if (parent.type === 'MemberExpression' && this.textOf(parent.property) === 'value') return;
    this.wrap(node, '(e=>e&&{__proto__:null,...e})(', ')');
  }

  /** `test` has no alias, and only calls `exec`. */
  patternTest(node: CallExpression): void {
    const { callee } = node;
    if (callee.type !== 'MemberExpression' || this.textOf(callee.property) !== 'test') return;
    this.code.update(callee.property.start, callee.property.end, 'exec');
    this.wrap(node, '!!');
  }

  collection(node: NewExpression): void {
    const kind = this.textOf(node.callee);
    const [items] = node.arguments;
    if (!items || !Object.hasOwn(ADDING, kind)) return;
    const add = `(all,item)=>all.${ALIAS_PREFIX}${ADDING[kind]}`;
    this.code.update(node.start, items.start, '[...(');
    this.code.update(items.end, node.end, `)??[]].${ALIAS_PREFIX}reduce(${add},new ${kind})`);
  }

  /** Passes over what a program has added to `Object.prototype`. */
  keyLoop({ left, right, body }: ForInStatement): void {
    const key = this.textOf(left).replace(/^(const|let|var) /, '');
    const isVariable = right.type === 'Identifier' && !this.isGlobal(right);
    const orOwn = isVariable ? `||${STATICS}.Object.hasOwn(${right.name},${key})` : '';
    this.wrap(body, `{if(!(${key} in{})${orOwn})`, '}');
  }

  private isGlobal({ name }: Identifier): boolean {
    return !this.declared.has(name);
  }

  private textOf({ start, end }: Node): string {
    return this.code.original.slice(start, end);
  }

  private wrap({ start, end }: Node, before: string, after = ''): void {
    this.code.prependRight(start, before).appendLeft(end, after);
  }
}

/** The minifier gives no variable the name of a global that is used, so every other name is one. */
function declaredIn(tree: Node): Set<string> {
  const patterns: (Pattern | null | undefined)[] = [];
  full(tree, (visited) => {
    const node = visited as AnyNode;
    if ('id' in node) patterns.push(node.id);
    if ('params' in node) patterns.push(...node.params);
    if (node.type === 'CatchClause') patterns.push(node.param);
  });
  return new Set(patterns.flatMap((pattern) => namesIn(pattern ?? null)));
}

function isWritten(node: Node, parent: AnyNode): boolean {
  if (parent.type === 'AssignmentExpression') return parent.left === node;
  if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
  return parent.type === 'UpdateExpression';
}
