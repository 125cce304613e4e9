import type {
  AnyNode,
  Function as FunctionNode,
  Pattern,
  Program,
  VariableDeclaration,
} from 'acorn';
import { CALL, type Detail, LINES, NO_SITE, type Site, VALUE } from '../../../core/line-sites';
import { namesIn } from '../analyse';
import { Expressions } from './expressions';
import { boundBy, declaredIn, isDefinition, unbracketed } from './nodes';
import { LEAVE_WITH_VALUE, LEAVING, moving, type ScriptEditor, telling } from './script-editor';

type Loop = Extract<
  AnyNode,
  { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }
>;

const isDirective = (node: AnyNode): boolean => 'directive' in node;

/** Instruments statements and functions. The compiler's guards stay, and are no steps. */
export class Statements {
  private readonly expressions: Expressions;
  private loop = NO_SITE;

  constructor(
    private readonly editor: ScriptEditor,
    detail: Detail,
  ) {
    this.expressions = new Expressions(editor, detail, (node, name) => this.function(node, name));
  }

  program(tree: Program): void {
    this.editor.homes.push({ site: NO_SITE, names: new Set(declaredIn(tree)) });
    this.list(tree.body);
    this.editor.code.append(`\n;${LEAVING};`);
  }

  private list(statements: AnyNode[]): void {
    for (const statement of statements) this.statement(statement);
  }

  /** A statement that stands alone under an `if` or a loop gets a block, to hold its hooks. */
  private block(node: AnyNode, first = ''): void {
    this.statement(node);
    this.editor.wrap(node, `{${first}`, '}');
  }

  private statement(node: AnyNode): void {
    if (isDirective(node) || this.editor.isGuard(node)) return;
    const site = this.visit(node);
    if (site !== NO_SITE) this.editor.wrap(node, `;${moving('step', site)};`, '');
  }

  /** Gives the site of the step that it is, if it is one. */
  private visit(node: AnyNode): number {
    const { expressions } = this;
    switch (node.type) {
      case 'ExpressionStatement':
        expressions.visit(node.expression);
        return this.step(node);
      case 'VariableDeclaration':
        this.editor.wrap(node, '', `;${this.declare(node)}`);
        return node.declarations.every(({ init }) => init && isDefinition(init))
          ? NO_SITE
          : this.step(node);
      case 'IfStatement':
        this.test(node.test);
        for (const branch of [node.consequent, node.alternate]) if (branch) this.block(branch);
        return this.step(node);
      case 'SwitchStatement':
        expressions.visit(node.discriminant);
        for (const { test, consequent } of node.cases) {
          if (test) expressions.visit(test);
          this.list(consequent);
        }
        return this.step(node);
      case 'ReturnStatement':
        if (node.argument) this.giveBack(node.argument);
        else this.editor.wrap(node, `${LEAVING};`, '');
        return this.step(node);
      case 'ThrowStatement':
        expressions.visit(node.argument);
        return this.step(node);
      case 'BreakStatement':
      case 'ContinueStatement':
        return this.step(node);
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return this.visitLoop(node);
      // Nothing may come between a label and its loop, or `export` and its declaration.
      case 'LabeledStatement':
        if (node.body.type !== 'ReturnStatement') return this.visit(node.body);
        return expressions.functionsIn(node);
      case 'ExportNamedDeclaration':
        return node.declaration ? this.visit(node.declaration) : NO_SITE;
      case 'BlockStatement':
        this.list(node.body);
        return NO_SITE;
      case 'TryStatement':
        for (const part of [node.block, node.handler?.body, node.finalizer]) {
          if (part) this.list(part.body);
        }
        return NO_SITE;
      default:
        return expressions.functionsIn(node);
    }
  }

  private step(node: AnyNode, kind: Site['kind'] = 'statement'): number {
    return this.editor.addSite(kind, node, { loop: this.loop, text: '' });
  }

  private test(node: AnyNode): void {
    this.expressions.visit(node);
    this.expressions.tell('test', node);
  }

  private giveBack(value: AnyNode): void {
    const parts = [this.expressions.visit(value)];
    if (this.expressions.tellsAll) this.expressions.tell('return', value, { parts });
    this.editor.pass(value, LEAVE_WITH_VALUE);
  }

  /** Gives the statements that tell of its names, for those that cannot be told as they are set. */
  private declare({ declarations }: VariableDeclaration): string {
    const { editor, expressions } = this;
    const told = declarations.map(({ id, init }) => {
      if (editor.isGuard(id)) return '';
      expressions.functionsIn(id);
      const name = id.type === 'Identifier' ? editor.nameOf(id) : undefined;
      const parts = init ? [expressions.visit(init, undefined, name)] : [];
      if (!init || id.type !== 'Identifier') return this.bind(id, { parts });
      if (isDefinition(init)) return '';
      const details = { name, parts, home: editor.homeOf(id.name) };
      editor.tellValue(init, editor.addSite('bind', id, details));
      return '';
    });
    return told.join('');
  }

  /** Statements that tell of the names in a pattern. They must come once it has its values. */
  private bind(pattern: Pattern, source: Pick<Site, 'parts' | 'index'> = {}): string {
    const { editor } = this;
    const told = boundBy(pattern).map(({ node, field, isWhole }) => {
      const details = { name: editor.nameOf(node), home: editor.homeOf(node.name), field };
      const from = isWhole || field !== undefined ? source : {};
      return `${telling(editor.addSite('bind', node, { ...details, ...from }), node.name)};`;
    });
    return told.join('');
  }

  private visitLoop(node: Loop): number {
    const { editor, expressions, loop: outer } = this;
    const site = this.step(node, 'loop');
    const again = (part: AnyNode, hook = moving('again', site)): void =>
      editor.wrap(part, `(${hook},`, ')');
    let first = `${moving('turn', site)};`;
    this.loop = site;
    if (node.type === 'ForStatement') {
      const { init, test, update } = node;
      if (init?.type === 'VariableDeclaration') this.declare(init);
      else if (init) expressions.visit(init);
      if (test) this.test(test);
      if (update) expressions.visit(update);
      const next = update ?? test;
      if (next) again(next);
    } else if ('right' in node) {
      expressions.visit(node.right);
      const [declared] = node.left.type === 'VariableDeclaration' ? node.left.declarations : [];
      if (declared) first += this.bind(declared.id);
    } else {
      this.test(node.test);
      const isLast = node.type === 'DoWhileStatement';
      again(node.test, isLast ? moving('step', this.step(node.test)) : undefined);
    }
    this.block(node.body, first);
    this.loop = outer;
    return site;
  }

  private function(node: AnyNode & FunctionNode, givenName: string): void {
    const { editor, loop: outer } = this;
    const { id, params, body } = node;
    const isArrow = node.type === 'ArrowFunctionExpression';
    const site = editor.addSite('function', node, { text: id ? editor.nameOf(id) : givenName });
    const names = [...params.flatMap(namesIn), ...declaredIn(body), ...(isArrow ? [] : ['this'])];
    editor.homes.push({ site, names: new Set(names) });
    this.loop = NO_SITE;
    for (const param of params) this.expressions.functionsIn(param);
    // A constructor may have no `this` yet.
    const self = isArrow || givenName.startsWith('new ') ? '0' : 'this';
    const given = params.map((param, index) => this.bind(param, { index })).join('');
    const start = `;var ${VALUE},${CALL}=${LINES}&&${LINES}.enter(${site},${self});${given}`;
    if (body.type === 'BlockStatement') {
      this.list(body.body);
      editor.code.appendLeft(body.body.findLast(isDirective)?.end ?? body.start + 1, start);
      editor.code.prependRight(body.end - 1, `;${LEAVING}`);
    } else {
      const inner = unbracketed(body);
      const own = inner.type === 'SequenceExpression' ? inner.expressions.at(-1) : inner;
      this.giveBack(body);
      editor.wrap(body, `{${start}${moving('step', this.step(own ?? body))};return `, '}');
    }
    editor.homes.pop();
    this.loop = outer;
  }
}
