import {
  type ConditionalExpression,
  type Expression,
  type IfStatement,
  type Node,
  Parser,
  type Position,
  type Statement,
  type TokenType,
  tokTypes,
} from 'acorn';

/** The parts of acorn that are open to plug-ins, and that its types leave out. */
interface Internals {
  type: TokenType;
  start: number;
  startLoc: Position;
  next(): void;
  eat(type: TokenType): boolean;
  expect(type: TokenType): void;
  startNode<Made extends Node>(): Made;
  startNodeAt<Made extends Node>(start: number, startLoc: Position): Made;
  finishNode(node: Node, type: string): void;
  checkExpressionErrors(errors: unknown): boolean;
  parseStatement(context: string): Statement;
  parseParenExpression(): Expression;
  parseMaybeAssign(forInit?: unknown): Expression;
  parseExprOps(forInit: unknown, errors: unknown): Expression;
  parseExprOp(left: Expression, start: number, ...rest: unknown[]): Expression;
}

/**
 * acorn recurses once for each link in a chain of `else if`, of `?:` or of operators, and runs out
 * of stack long before a browser does. This reads each such chain in a loop, to the same tree.
 */
class ChainParser extends (Parser as unknown as new () => Internals) {
  /** Where the chain of operators that is being read starts. */
  private operatorsStart?: number;
  /** Where the latest value after a `:` starts. */
  private alternateStart?: number;

  parseIfStatement(first: IfStatement): IfStatement {
    const links = [first];
    for (const link of links) {
      this.next();
      link.test = this.parseParenExpression();
      link.consequent = this.parseStatement('if');
      if (!this.eat(tokTypes._else)) link.alternate = null;
      else if (this.type !== tokTypes._if) link.alternate = this.parseStatement('if');
      else {
        link.alternate = this.startNode<IfStatement>();
        links.push(link.alternate);
      }
    }
    for (const link of links) this.finishNode(link, 'IfStatement');
    return first;
  }

  parseMaybeConditional(forInit: unknown, errors: unknown): Expression {
    let { start, startLoc } = this;
    const isAlternate = start === this.alternateStart;
    let value = this.parseExprOps(forInit, errors);
    // A `?` after an alternate is left to the loop that asked for the alternate.
    if (this.checkExpressionErrors(errors) || isAlternate) return value;
    const links: ConditionalExpression[] = [];
    const isBareArrow = (): boolean =>
      value.type === 'ArrowFunctionExpression' && value.start === start;
    while (!isBareArrow() && this.eat(tokTypes.question)) {
      const link = this.startNodeAt<ConditionalExpression>(start, startLoc);
      link.test = value;
      link.consequent = this.parseMaybeAssign();
      links.push(link);
      this.expect(tokTypes.colon);
      ({ start, startLoc } = this);
      this.alternateStart = start;
      value = this.parseMaybeAssign(forInit);
    }
    for (const link of links.reverse()) {
      link.alternate = value;
      this.finishNode(link, 'ConditionalExpression');
      value = link;
    }
    return value;
  }

  /** acorn calls this again with the same `start` for the next operator. That call becomes a turn. */
  override parseExprOp(left: Expression, start: number, ...rest: unknown[]): Expression {
    const outerStart = this.operatorsStart;
    if (start === outerStart) return left;
    this.operatorsStart = start;
    let chain = left;
    for (let shorter: Expression | undefined; chain !== shorter; ) {
      shorter = chain;
      chain = super.parseExprOp(shorter, start, ...rest);
    }
    this.operatorsStart = outerStart;
    return chain;
  }
}

export const parse: typeof Parser.parse = (code, options) =>
  (ChainParser as unknown as typeof Parser).parse(code, options);
