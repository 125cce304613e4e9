import type { SyntaxNode } from '@lezer/common';
import { type Advice, advise, inserting, replacing, say } from './advice';
import { unknownColours } from './colours';
import { CONTEXT_METHODS } from './known-names';
import { misspeltProperty } from './misspelt-properties';
import { around, givenTo, inside, isTested } from './nodes';
import { argumentsOf, calledName, firstValue, type Reading } from './reading';
import { misspeltString, misspeltVariable, overwrittenByP5 } from './silent-names';
import { LONGEST_WATCHED, type Source } from './source';
import { kindOf, valuesOf } from './values';

type Rule = (source: Source, node: SyntaxNode, reading: Reading) => Advice | undefined;

const MOST_FOR_A_RULE = 20;

const RULES: [nodeNames: string[], rule: Rule][] = [
  [['IfStatement', 'WhileStatement'], notATest],
  [['IfStatement', 'WhileStatement', 'ForStatement'], emptyBody],
  [['ForSpec'], pastTheEnd],
  [['AssignmentExpression'], backwardsUpdate],
  [['AssignmentExpression'], misspeltVariable],
  [['ExpressionStatement'], unusedValue],
  [['BinaryExpression'], oddSum],
  [['CallExpression'], calledNotPassed],
  [['CallExpression'], misspeltString],
  [['PropertyName'], misspeltProperty],
  [['VariableDefinition'], overwrittenByP5],
];

/** The mistakes that JavaScript accepts. A rule speaks only where the code can hardly be meant. */
export function silentMistakes(source: Source, reading: Reading): Advice[] {
  if (!source.parses || source.text.length > LONGEST_WATCHED) return [];
  const byRules = RULES.flatMap(([names, rule]) => {
    const found: Advice[] = [];
    for (const node of source.nodes(...names)) {
      const advice = rule(source, node, reading);
      if (advice && found.push(advice) === MOST_FOR_A_RULE) break;
    }
    return found;
  });
  return [...byRules, ...unknownColours(source, reading).slice(0, MOST_FOR_A_RULE)];
}

function notATest(source: Source, statement: SyntaxNode): Advice | undefined {
  const test = statement.getChild('ParenthesizedExpression')?.getChild('Expression');
  const arrow = test?.getChild('Arrow');
  if (arrow) return advise(source, arrow, say('backwardsSign', '=>', '>='), replacing(arrow, '>='));
  const sign = test?.name === 'AssignmentExpression' ? test.getChild('Equals') : null;
  const [target, value] = [source.read(test?.firstChild), test?.lastChild];
  if (!sign || !value) return undefined;
  // `if (hit = grid[i]) hit.pop()` and `while (node = node.next)` keep a value and test it at once.
  const isFixed = /^(['"]|-?\.?\d|(true|false|null|undefined|[A-Z][A-Z_\d]+)\s*($|&&|\|\|))/.test(
    source.read(value),
  );
  const isUsedAfter = inside(source, statement, 'VariableName', 'MemberExpression').some(
    (each) => each.from > sign.from && source.read(each) === target && !givenTo(each),
  );
  const isPlainValue =
    value.name !== 'UnaryExpression' &&
    inside(source, value, 'CallExpression', 'CompareOp', 'AwaitExpression', '[').length === 0;
  const isCompared = statement.name === 'IfStatement' && isPlainValue && !isUsedAfter;
  if (!isFixed && !isCompared) return undefined;
  return advise(source, sign, say('assignInTest'), replacing(sign, '==='));
}

function emptyBody(source: Source, statement: SyntaxNode): Advice | undefined {
  const { lastChild: end, firstChild: keyword, nextSibling: next } = statement;
  if (end?.name !== ';' || (next?.name !== 'Block' && keyword?.name !== 'if')) return undefined;
  if (end.prevSibling?.name === 'else') return undefined;
  const fix = next?.name === 'Block' ? replacing(end, '') : [];
  return advise(source, end, say('emptyBody', source.read(keyword)), fix);
}

function pastTheEnd(source: Source, spec: SyntaxNode): Advice | undefined {
  const test = spec.getChild('BinaryExpression');
  const sign = test?.getChild('CompareOp');
  const [, index, list] = /^(\w+)\s*<=\s*([\w.]+)\.length$/.exec(source.read(test)) ?? [];
  const body = spec.nextSibling;
  if (!sign || !list || !body) return undefined;
  const items = inside(source, body, 'MemberExpression').filter(
    (each) => source.read(each) === `${list}[${index}]`,
  );
  // The last turn may be meant: the body looks out for it, or only compares what it finds there.
  const isExpected =
    source.read(body).includes(`${list}.length`) ||
    items.some((item) => isTested(source, item) || item.prevSibling?.name === 'Equals') ||
    items.every(({ parent }) => parent?.getChild('CompareOp'));
  return isExpected
    ? undefined
    : advise(source, sign, say('pastTheEnd', list), replacing(sign, '<'));
}

/** `vy =- 5` is also how some write `vy = -5`, and `n =+ text` how some make a number. */
function backwardsUpdate(
  source: Source,
  assignment: SyntaxNode,
  reading: Reading,
): Advice | undefined {
  const equals = assignment.getChild('Equals');
  const amount = assignment.lastChild?.lastChild;
  if (!equals || !amount) return undefined;
  const [, sign] = /^ =([+-]) /.exec(source.text.slice(equals.from - 1, equals.to + 2)) ?? [];
  if (!sign) return undefined;
  const code = source.scan.code.replace(/[ \t]/g, '');
  const isAlso = (signs: string): boolean =>
    code.includes(`${source.read(assignment.firstChild)}${signs}${source.read(amount)}`);
  const declaration = reading.resolve(source, amount);
  const property = amount.getChild('PropertyName');
  const values = declaration
    ? valuesOf(declaration, reading)
    : property
      ? reading.valuesOfProperty(source.read(property))
      : [{ source, node: amount }];
  const isNumber = values.some((value) => kindOf(value) === 'plain');
  if (sign === '-' ? !isAlso('+=') : !isNumber || isAlso('=-')) return undefined;
  const span = { from: equals.from, to: equals.to + 1 };
  const words = say('backwardsSign', `=${sign}`, `${sign}=`);
  return advise(source, span, words, replacing(span, `${sign}=`));
}

function unusedValue(source: Source, statement: SyntaxNode, reading: Reading): Advice | undefined {
  const value = statement.firstChild;
  if (!value) return undefined;
  const isMethod =
    CONTEXT_METHODS.includes(source.read(value.getChild('PropertyName'))) &&
    reading.isContext(source, value.firstChild ?? value);
  const own = value.name === 'VariableName' ? functionNamed(source, value, reading) : undefined;
  if (own || (value.name === 'MemberExpression' && isMethod)) {
    const needsNothing = own
      ? !own.getChild('ParamList')?.getChild('VariableDefinition')
      : /\.(fill|stroke|beginPath|closePath|save|restore)$/.test(source.read(value));
    const fix = needsNothing ? inserting(value.to, '()') : [];
    return advise(source, value, say('notCalled', source.read(value)), fix);
  }
  const { firstChild: left } = value;
  const operator = left?.nextSibling;
  if (value.name !== 'BinaryExpression' || !operator) return undefined;
  if (!/^(VariableName|MemberExpression)$/.test(left.name)) return undefined;
  const sign = source.read(operator);
  const meant = /^===?$/.test(sign) ? '=' : /^[-+*/]$/.test(sign) ? `${sign}=` : undefined;
  if (!meant) return undefined;
  const words = say('unusedValue', source.read(left), sign, meant);
  return advise(source, operator, words, replacing(operator, meant));
}

function oddSum(source: Source, sum: SyntaxNode): Advice | undefined {
  const { firstChild: left, lastChild: right } = sum;
  const operator = left?.nextSibling;
  if (!operator || !right) return undefined;
  const sign = source.read(operator);
  const isOrder = (text: string): boolean => /^[<>]=?$/.test(text);
  if (
    isOrder(sign) &&
    left.name === 'BinaryExpression' &&
    isOrder(source.read(left.getChild('CompareOp')))
  ) {
    return advise(source, sum, say('chainedTest'));
  }
  if (sign === '^' && /^2\b/.test(source.read(right)) && !worksWithBits(source, sum))
    return advise(source, operator, say('caretForPower'));
  if (/^[!=]==?$/.test(sign) && source.read(right) === 'NaN')
    return advise(source, sum, say('comparedWithNaN'));
  const random = [left, right].find((side) => source.read(side) === 'Math.random');
  if (!random || (operator.name !== 'ArithOp' && !isOrder(sign))) return undefined;
  return advise(source, random, say('notCalled', 'Math.random'), inserting(random.to, '()'));
}

/** `^ 2` flips a bit, which is a well-known way to turn a direction round. */
function worksWithBits(source: Source, sum: SyntaxNode): boolean {
  const statement = around(sum, ({ name }) => /Statement$|Declaration$/.test(name));
  if (/\bsqrt\(|\bPI\b/.test(source.read(statement))) return false;
  const left = source.read(sum.firstChild);
  return (
    /dir|side|fac|head|turn|way|^[di]$/i.test(left) ||
    sum.prevSibling?.name === '[' ||
    source.read(sum.parent?.firstChild) === left ||
    source
      .nodes('BitOp')
      .some((sign) => !/^\^\s*2\b/.test(source.text.slice(sign.from, sign.to + 4)))
  );
}

const CALLBACK_POSITIONS = new Map([
  ['setInterval', 0],
  ['setTimeout', 0],
  ['requestAnimationFrame', 0],
  ['addEventListener', 1],
]);

function calledNotPassed(source: Source, call: SyntaxNode, reading: Reading): Advice | undefined {
  const taker = calledName(source, call);
  const given = argumentsOf(call)[CALLBACK_POSITIONS.get(taker) ?? -1];
  const callee = given?.name === 'CallExpression' ? given.firstChild : null;
  const body = callee && functionNamed(source, callee, reading)?.getChild('Block');
  if (!given || !callee || !body) return undefined;
  // Setting up at once does as well as setting up on loading, and a `resize()` may be needed now.
  const event = taker === 'addEventListener' ? source.read(argumentsOf(call)[0]).slice(1, -1) : '';
  if (/^(load|DOMContentLoaded)$/.test(event)) return undefined;
  const home = reading.resolve(source, callee)?.source;
  // A function that returns something may be making the function that is wanted.
  if (/\breturn\s*[^\s;]/.test(home?.scan.code.slice(body.from, body.to) ?? '')) return undefined;
  const name = source.read(callee);
  const mended = argumentsOf(given).length === 0 ? name : `() => ${source.read(given)}`;
  const passesEvent = taker === 'addEventListener' && mended !== name;
  const words = say('calledNotPassed', name, taker, passesEvent ? name : mended);
  return advise(
    source,
    given,
    words,
    passesEvent || event === 'resize' ? [] : replacing(given, mended),
  );
}

function functionNamed(source: Source, use: SyntaxNode, reading: Reading): SyntaxNode | undefined {
  const definition = reading.resolve(source, use)?.node;
  if (definition?.parent?.name === 'FunctionDeclaration') return definition.parent;
  const value = definition && firstValue(definition);
  return /^(ArrowFunction|FunctionExpression)$/.test(value?.name ?? '') ? value : undefined;
}
