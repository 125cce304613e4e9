import type { SyntaxNode } from '@lezer/common';
import type { Place } from '../../core/program';
import { type Advice, advise, inserting, replacing, say } from './advice';
import { COLOURS, CONTEXT_MEMBERS, GLOBALS, KEYWORDS, MEMBERS, P5_NAMES } from './known-names';
import { type Reading, scopeOf } from './reading';
import type { Source, Span } from './source';
import { type Suggestion, suggest } from './spelling';

export function misspelt(source: Source, span: Span, meant: Suggestion): Advice {
  const words = say(meant.isCase ? 'wrongCase' : 'misspelt', source.read(span), meant.name);
  return advise(source, span, words, meant.isCertain ? replacing(span, meant.name) : []);
}

function useOf(name: string, place: Place, source: Source): SyntaxNode | undefined {
  return source.nodesNear(place, 'VariableName').find((node) => source.read(node) === name);
}

export function unknownName(name: string, place: Place, source: Source, reading: Reading): Advice {
  const use = useOf(name, place, source);
  if (!use) return advise(source, source.tokenAt(source.offsetOf(place)), say('unknownName', name));
  const prefixed = (owner: string): Advice =>
    advise(
      source,
      use,
      say('needsOwner', name, `${owner}.${name}`),
      inserting(use.from, `${owner}.`),
    );

  const inReach = [...reading.declarations.keys()].filter((each) =>
    reading.inScope(each, source, use.from),
  );
  const meant = suggest(name, [
    ...inReach,
    ...GLOBALS,
    ...KEYWORDS,
    ...(reading.p5Mode === 'sketch' ? P5_NAMES : []),
  ]);
  if (classAround(use)?.some((member) => source.read(member) === name)) return prefixed('this');

  const [elsewhere] = reading.declarations.get(name) ?? [];
  if (elsewhere) {
    const { file, line } = elsewhere.source.placeOf(elsewhere.node.from);
    const isTopLevel = !scopeOf(elsewhere.node).parent;
    if (!isTopLevel) return advise(source, use, say('outOfReach', name, line));
    if (file !== source.name) return advise(source, use, say('inOtherFile', name, file));
  }
  if (meant?.isCase) return misspelt(source, use, meant);

  const isCalled = use.nextSibling?.name === 'ArgList';
  const isMaths = MEMBERS.get('Math')?.includes(name) && (isCalled || name === 'PI');
  if (isMaths) return prefixed('Math');
  const context = inReach.find((each) => {
    const declaration = reading.inScope(each, source, use.from);
    return declaration && reading.isContext(declaration.source, declaration.node);
  });
  if (context && isCalled && CONTEXT_MEMBERS.includes(name)) return prefixed(context);
  if (COLOURS.includes(name)) {
    return advise(source, use, say('needsQuotes', name), replacing(use, `'${name}'`));
  }
  return meant ? misspelt(source, use, meant) : advise(source, use, say('unknownName', name));
}

/** The names of the fields and methods of the class that a node is in. */
function classAround(node: SyntaxNode): SyntaxNode[] | undefined {
  let body = node.parent;
  while (body && body.name !== 'ClassBody') body = body.parent;
  if (!body) return undefined;
  const members: SyntaxNode[] = [];
  body.cursor().iterate(({ name, node: each }) => {
    const isField = name === 'PropertyDefinition' && each.parent?.parent?.name === 'ClassBody';
    if (isField || (name === 'PropertyName' && each.parent?.firstChild?.name === 'this')) {
      members.push(each);
    }
  });
  return members;
}

/** Older WebKit does not say which name it was. */
export function usedTooEarly(
  name: string | undefined,
  place: Place,
  source: Source,
  reading: Reading,
): Advice | undefined {
  const isLater = (use: SyntaxNode): boolean =>
    (reading.resolve(source, use)?.node.from ?? 0) > use.from;
  const uses = source.nodesNear(place, 'VariableName');
  const use = name ? useOf(name, place, source) : (uses.find(isLater) ?? uses[0]);
  const declaration = use && reading.resolve(source, use);
  if (!declaration) return undefined;
  const { line } = declaration.source.placeOf(declaration.node.from);
  return advise(source, use, say('usedTooEarly', source.read(use), line));
}

/** V8 and WebKit do not say which name it was. */
export function assignedConstant(
  place: Place,
  source: Source,
  reading: Reading,
): Advice | undefined {
  for (const use of source.nodesNear(place, 'VariableName')) {
    const signs = [source.read(use.nextSibling), source.read(use.prevSibling)];
    const isChanged =
      (use.parent?.name === 'AssignmentExpression' && !use.prevSibling) ||
      signs.some((sign) => sign === '++' || sign === '--');
    const declaration = isChanged ? reading.resolve(source, use) : undefined;
    if (!declaration) continue;
    if (declaration.node.parent?.name === 'ImportGroup') {
      return advise(source, use, say('assignedImport', source.read(use)));
    }
    const keyword = declaration.node.parent?.getChild('const');
    if (!keyword) continue;
    const { line } = declaration.source.placeOf(keyword.from);
    const words = say('assignedConstant', source.read(use), line);
    const { fixed } = advise(declaration.source, keyword, words, replacing(keyword, 'let'));
    return { ...advise(source, use, words), fixed };
  }
  return undefined;
}
