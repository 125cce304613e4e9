import type { SyntaxNode } from '@lezer/common';
import { baseName } from '../../core/paths';
import type { Place } from '../../core/program';
import { scriptsInOrder } from '../../core/script-order';
import { type Advice, advise, inserting, replacing, say, type Words } from './advice';
import { COLOURS, CONTEXT_MEMBERS, GLOBALS, KEYWORDS, MEMBERS, P5_NAMES } from './known-names';
import { misspelt, undeclaredGlobals } from './misspelt';
import { memberAfter } from './nodes';
import { type Declaration, type Located, type Reading, scopeOf } from './reading';
import type { Source } from './source';
import { slips, suggest } from './spelling';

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
    ...undeclaredGlobals(reading),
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
    if (file !== source.name) {
      const words = reading.isGlobal(elsewhere)
        ? notRunYet(name, file, source, reading)
        : say('inOtherFile', name, file);
      return advise(source, use, words);
    }
    if (source.isPage) return advise(source, use, say('usedTooEarly', name, line));
  }
  const library = laterLibraryFor(name, { source, node: use }, reading);
  if (library) return advise(source, use, notRunYet(name, library, source, reading));
  // Beside `engine`, a library's `Engine` may well be meant.
  const mayBeLibrarys =
    reading.libraries.length > 0 && /^[A-Z]/.test(name) && /^[a-z]/.test(meant?.name ?? '');
  if (mayBeLibrarys) return advise(source, use, say('unknownName', name));
  // If the declaration's spelling is used nowhere else, and this one is, the slip is likely there.
  const declaration = meant && reading.inScope(meant.name, source, use.from);
  const isOutvoted =
    declaration && reading.usesOf(declaration).length === 0 && reading.uses.get(name)?.[1];
  if (isOutvoted) return misspelt(source, use, { ...meant, isCertain: false });
  if (meant?.isCase) return misspelt(source, use, meant);

  const isCalled = use.nextSibling?.name === 'ArgList';
  const isMaths = MEMBERS.get('Math')?.includes(name) && (isCalled || name === 'PI');
  if (isMaths) return prefixed('Math');
  const contexts = inReach.filter((each) => {
    const declaration = reading.inScope(each, source, use.from);
    return declaration && reading.isContext(declaration.source, declaration.node);
  });
  const [context] = contexts;
  if (context && isCalled && CONTEXT_MEMBERS.includes(name)) return prefixed(context);
  const isUsedAsContext = CONTEXT_MEMBERS.includes(source.read(memberAfter(use)));
  const [nearContext, another] = contexts.filter((each) => slips(name, each) === 1);
  if (isUsedAsContext && nearContext && !another && (!meant || meant.name === nearContext))
    return misspelt(source, use, { name: nearContext, isCase: false, isCertain: true });
  if (COLOURS.includes(name)) {
    return advise(source, use, say('needsQuotes', name), replacing(use, `'${name}'`));
  }
  return meant ? misspelt(source, use, meant) : advise(source, use, say('unknownName', name));
}

/** A plain script's names are every file's once it has run, so `file` has not run yet. */
function notRunYet(name: string, file: string, user: Source, reading: Reading): Words {
  const { page, tagsByFile } = reading;
  if (!page?.tags.length) return say('inLaterFile', name, file, user.name);
  return file === page.name || tagsByFile.has(file)
    ? say('inLaterTag', name, file, user.name, page.name)
    : say('inUnusedFile', name, file, page.name);
}

/** A library is not read, but is mostly named after its global: `Matter` is in `matter.min.js`. */
function laterLibraryFor(name: string, use: Located, reading: Reading): string | undefined {
  const library = reading.libraries.find(
    (each) => baseName(each).toLowerCase().split(/[.-]/)[0] === name.toLowerCase(),
  );
  const order = scriptsInOrder(reading.files).map((file) => file.name);
  const isLater = reading.page?.tags.length
    ? (reading.tagsByFile.get(library ?? '')?.from ?? Infinity) >
      (reading.tagOf(use)?.from ?? Infinity)
    : order.indexOf(library ?? '') > order.indexOf(use.source.name);
  return isLater ? library : undefined;
}

/** Two scripts may not both make one name, and browsers give no line for the second. */
export function declaredInTwoFiles(name: string, reading: Reading): Advice | undefined {
  const order = (each: Declaration): number => reading.tagOf(each)?.from ?? 0;
  const [first, ...later] = (reading.declarations.get(name) ?? [])
    .filter((each) => reading.isGlobal(each))
    .sort((a, b) => order(a) - order(b));
  const second = later.find((each) => each.source !== first?.source) ?? later[0];
  if (!first || !second) return undefined;
  const { file, line } = first.source.placeOf(first.node.from);
  return advise(second.source, second.node, say('madeInTwoFiles', name, file, line));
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
