import type { SyntaxNode } from '@lezer/common';
import { type Advice, advise, replacing, say } from './advice';
import { COLOUR_NAMES, SYSTEM_COLOURS } from './colour-names';
import { givenTo, memberAfter, unbracketed, withinQuotes } from './nodes';
import { argumentsOf, calledName, type Located, type Reading } from './reading';
import type { Source } from './source';
import { suggest } from './spelling';
import { valuesOf } from './values';

const MOST_STEPS = 4;
const CANVAS_COLOUR = /^(fillStyle|strokeStyle|shadowColor)$/;
const STYLE_COLOUR = /^(color|background(Color)?|borderColor)$/;
const P5_COLOUR = /^(fill|stroke|background|color|tint)$/;
const FUNCTIONS = ['rgb', 'rgba', 'hsl', 'hsla'];
const OTHER_FUNCTIONS = /^(hs[bv]a?|hwb|(ok)?l(ab|ch)|var|url)$/;
/** A program that sets one of these means to set no colour. */
const NO_COLOUR = /^(|none|inherit|initial|unset|revert|auto|\d{1,3})$/;

interface Verdict {
  meant?: string;
  isCertain?: boolean;
}

/** What is wrong with a colour, if anything surely is. The values in `rgb(…)` are not judged. */
export function judgeColour(written: string): Verdict | undefined {
  const plain = written.normalize('NFKC').replaceAll('、', ',');
  const colour = plain.trim().toLowerCase();
  const mended = (meant: string): Verdict => ({ meant, isCertain: true });
  if (NO_COLOUR.test(colour) || /[\\]|\/\*/.test(colour)) return undefined;
  const [, called, rest = ''] = /^([a-z-]+)(\s*\(.*)$/s.exec(colour) ?? [];
  const isKnown = called
    ? rest.startsWith('(')
    : /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(colour) ||
      [COLOUR_NAMES, SYSTEM_COLOURS].some((names) => names.includes(colour));
  if (called && !FUNCTIONS.includes(called) && !OTHER_FUNCTIONS.test(called)) {
    const meant = suggest(called, FUNCTIONS);
    if (meant) return { meant: meant.name + rest.trim(), isCertain: meant.isCertain };
  }
  if (isKnown) return plain === written ? undefined : mended(plain.trim());
  if (called) return FUNCTIONS.includes(called) ? mended(called + rest.trim()) : undefined;
  if (/^[\da-f]{6}$/.test(colour)) return mended(`#${plain.trim()}`);
  if (colour.startsWith('#')) return {};
  const joined = colour.replace(/[ _-]/g, '');
  if (COLOUR_NAMES.includes(joined)) return mended(joined);
  const meant = suggest(joined, COLOUR_NAMES);
  return { meant: meant?.name, isCertain: meant?.isCertain };
}

/** A colour that the browser does not know raises no error: the colour before it is used again. */
export function unknownColours(source: Source, reading: Reading): Advice[] {
  const seen = new Set<string>();
  return colourValues(source, reading).flatMap(({ value, isSure }) =>
    stringsBehind({ source, node: value }, reading, MOST_STEPS, seen).flatMap((found) => {
      const span = withinQuotes(found.node);
      const written = found.source.read(span);
      const verdict = judgeColour(written);
      // A string that comes from afar may be for something else, unless it is nearly a colour.
      const isDirect = isSure && found.source === source && found.node.from === value.from;
      const isOfAnotherUse = !isDirect && isComparedAnywhere(written, reading);
      if (!verdict || isOfAnotherUse || (!isDirect && !verdict.isCertain)) return [];
      const { meant, isCertain } = verdict;
      const isWide = written !== written.normalize('NFKC');
      const words = meant
        ? say(isWide ? 'wideColour' : 'misspeltColour', written, meant)
        : say(written.startsWith('#') ? 'badHexColour' : 'unknownColour', written);
      return [advise(found.source, span, words, meant && isCertain ? replacing(span, meant) : [])];
    }),
  );
}

/** Whether a word is also a key, or is tested for, so that changing it in one place would tell. */
function isComparedAnywhere(word: string, reading: Reading): boolean {
  const isCompared = (source: Source, node: SyntaxNode): boolean =>
    source.read(withinQuotes(node)) === word &&
    (/^(BinaryExpression|CaseLabel)$/.test(node.parent?.name ?? '') ||
      (node.parent?.name === 'Property' && !node.prevSibling));
  return (
    reading.properties.has(word) ||
    reading.sources.some((source) =>
      source.nodes('String').some((node) => isCompared(source, node)),
    )
  );
}

/** The expressions that are used as colours. */
function colourValues(source: Source, reading: Reading): { value: SyntaxNode; isSure: boolean }[] {
  const set = source.nodes('PropertyName').flatMap((property) => {
    const name = source.read(property);
    if (!CANVAS_COLOUR.test(name) && !STYLE_COLOUR.test(name)) return [];
    const [value, owner] = [givenTo(property), property.parent?.firstChild];
    const isStyle = /\.style$/.test(source.read(owner));
    if (!value || !owner || (STYLE_COLOUR.test(name) && !isStyle)) return [];
    return [{ value, isSure: reading.isContext(source, owner) }];
  });
  const passed = source.nodes('CallExpression').flatMap((call) => {
    const name = calledName(source, call);
    if (name !== 'addColorStop' && !(P5_COLOUR.test(name) && isP5Call(source, call, reading)))
      return [];
    const value = argumentsOf(call)[name === 'addColorStop' ? 1 : 0];
    return value ? [{ value, isSure: true }] : [];
  });
  return [...set, ...passed];
}

/** In instance mode the sketch is whatever `createCanvas` is called on. */
function isP5Call(source: Source, { firstChild: callee }: SyntaxNode, reading: Reading): boolean {
  if (!callee || !reading.p5Mode) return false;
  if (callee.name === 'VariableName') return !reading.resolve(source, callee);
  const owner = source.read(callee.firstChild);
  return (reading.members.get('createCanvas') ?? []).some(
    (use) => use.source.read(use.node.parent?.firstChild) === owner,
  );
}

/** The strings that may reach an expression, through variables, lists, properties and calls. */
function stringsBehind(at: Located, reading: Reading, steps: number, seen: Set<string>): Located[] {
  const { source } = at;
  const node = unbracketed(at.node);
  const key = `${source.name} ${node.from} ${node.to}`;
  if (steps < 0 || seen.has(key)) return [];
  seen.add(key);
  if (node.name === 'String' || (node.name === 'TemplateString' && !node.getChild('Interpolation')))
    return [{ source, node }];
  return originsOf({ source, node }, reading).flatMap((origin) =>
    stringsBehind(origin, reading, steps - Number(node.name !== 'ArrayExpression'), seen),
  );
}

function originsOf({ source, node }: Located, reading: Reading): Located[] {
  const here = (...nodes: (SyntaxNode | null | undefined)[]): Located[] =>
    nodes.flatMap((each) => (each ? [{ source, node: each }] : []));
  switch (node.name) {
    case 'ConditionalExpression':
      return here(...node.getChildren('Expression').slice(1));
    case 'ArrayExpression':
      return node.getChildren('Expression').map((item) => ({ source, node: item }));
    case 'CallExpression':
      return calledName(source, node) === 'random' ? here(argumentsOf(node)[0]) : [];
    case 'VariableName': {
      const declaration = reading.resolve(source, node);
      return declaration
        ? [...valuesOf(declaration, reading), ...passedTo(declaration, reading)]
        : [];
    }
    case 'MemberExpression': {
      const property = node.firstChild && memberAfter(node.firstChild);
      return property ? reading.valuesOfProperty(source.read(property)) : here(node.firstChild);
    }
    default:
      return [];
  }
}

/** What the calls of a function, or the `new`s of a class, give for one of its parameters. */
function passedTo({ source, node }: Located, reading: Reading): Located[] {
  const list = node.parent?.name === 'ParamList' ? node.parent : undefined;
  const isConstructor = source.read(list?.prevSibling) === 'constructor';
  const owner = isConstructor ? list?.parent?.parent?.parent : list?.parent;
  const name = /Declaration$/.test(owner?.name ?? '') && owner?.getChild('VariableDefinition');
  const declaration = name && reading.resolve(source, name);
  if (!list || !declaration) return [];
  const position = list.getChildren(',').filter((comma) => comma.from < node.from).length;
  return reading.usesOf(declaration).flatMap((use) => {
    const call = use.node.nextSibling?.name === 'ArgList' && use.node.parent;
    const given = call && argumentsOf(call)[position];
    return given ? [{ source: use.source, node: given }] : [];
  });
}
