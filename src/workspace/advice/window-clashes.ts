import { type Advice, advise, say, type Words } from './advice';
import { around, givenTo, isChanged, isTested, memberAfter } from './nodes';
import { firstValue, isVar, type Located, type Reading } from './reading';
import { otherName, renaming } from './rename';
import { suggest } from './spelling';
import { kindOf, numberOf } from './values';
import { type Ownership, ownershipOf } from './window-names';

export interface Clash {
  name: string;
  advice: Advice;
}

/** A global of the program's: where it is declared, if it is, and where it is used. */
interface Global {
  name: string;
  declarations: Located[];
  uses: Located[];
}

/** Names that a program may well mean as its own throughout. `document` is never one. */
const EVERYDAY = /^([a-z]+|fullScreen)$/;
const SURELY_THE_WINDOWS = /^(window|document|undefined|navigator|crypto)$/;
const WINDOWS_MEMBERS =
  /^(href|reload|assign|replace|hash|search|host(name)?|pathname|location|document|back|forward|go|(push|replace)State|avail\w+)$/;

/**
 * The globals whose names the window owns, and that therefore do not hold what they are given.
 * A file that advice cannot read whole is judged only if it `hasRun`, and so is not half typed.
 */
export function windowClashes(reading: Reading, hasRun: boolean): Clash[] {
  const names = new Set([...reading.declarations.keys(), ...reading.uses.keys()]);
  return [...names].flatMap((name) => {
    const ownership = ownershipOf(name);
    if (!ownership) return [];
    const global = globalNamed(name, reading);
    const [at, words] = clashOf(global, ownership, reading) ?? [];
    if (!at || !words || !(hasRun || at.source.parses)) return [];
    const everywhere = [...global.declarations, ...global.uses];
    const fix = canRename(global, reading) ? renaming(name, everywhere, reading) : [];
    return [{ name, advice: advise(at.source, at.node, words, fix) }];
  });
}

function globalNamed(name: string, reading: Reading): Global {
  const declarations = (reading.declarations.get(name) ?? []).filter(
    (each) => reading.isGlobal(each) && !around(each.node, (outer) => /^Ambient/.test(outer.name)),
  );
  const uses = (reading.uses.get(name) ?? []).filter(({ source, node }) => {
    const declaration = reading.resolve(source, node);
    return !declaration || declarations.includes(declaration);
  });
  return { name, declarations, uses };
}

function clashOf(
  global: Global,
  ownership: Ownership,
  reading: Reading,
): [Located, Words] | undefined {
  const { name, declarations, uses } = global;
  const other = otherName(name, reading);
  // `let`, `const`, `class` and `function` each make a name of the program's own, if they may.
  const own = declarations.find(({ node }) => !isVar(node));
  if (own) return ownership === 'fixed' ? [own, say('windowForbids', name, other)] : undefined;

  const changes = [
    ...declarations.filter(
      ({ node }) => firstValue(node) || node.parent?.name !== 'VariableDeclaration',
    ),
    ...uses.filter(({ source, node }) => isChanged(source, node)),
  ].filter((change) => !restoresWindows(name, change));
  const blame = (change: Located | undefined, words: Words): [Located, Words] | undefined =>
    change && [declarations[0] ?? change, words];
  const giving = (...kinds: ReturnType<typeof kindOf>[]): Located | undefined =>
    changes.find((change) => {
      const node = newValue(change);
      const value = node && { source: change.source, node };
      const isNumber = value && numberOf(value, reading) !== undefined;
      return value && kinds.includes(isNumber ? 'plain' : kindOf(value));
    });

  if (name === 'location') {
    // With no `var`, giving it an address is the way to leave a page on purpose.
    const change = declarations.length > 0 ? changes[0] : giving('plain', 'object');
    return blame(change, say('windowNavigates', other));
  }
  switch (ownership) {
    case 'text':
      return blame(
        giving('plain', 'object') ?? usedAsNoText(global, changes),
        say('windowMakesText', name, other),
      );
    case 'handler':
      return blame(giving('plain', 'text'), say('windowIgnores', name, other));
    case 'free':
      return startsWrong(global, changes)
        ? blame(declarations[0], say('windowHasValue', name, other))
        : undefined;
    default:
      return blame(changes[0], say('windowIgnores', name, other));
  }
}

const newValue = ({ node }: Located): Located['node'] | undefined =>
  node.name === 'VariableDefinition' ? firstValue(node) : givenTo(node);

/** `var crypto = window.crypto || …` and `var closed = false` ask for what is there anyway. */
function restoresWindows(name: string, change: Located): boolean {
  const value = change.source.read(newValue(change));
  const holder = around(change.node, (outer) => !outer.name.includes('Pattern'));
  const isUnpacked =
    change.node.parent?.name === 'PatternProperty' &&
    /=\s*(window|globalThis)\s*;?$/.test(change.source.read(holder));
  return (
    isUnpacked ||
    new RegExp(`^((window|self|globalThis|this|document)\\.)?${name}\\s*($|\\|\\||\\?\\?)`).test(
      value,
    ) ||
    (name === 'window' && /^(this|self|globalThis)$/.test(value)) ||
    (/^(closed|fullScreen)$/.test(name) && value === 'false')
  );
}

/** Where the value cannot be told, its use may show that it is no string. `null` becomes "null". */
function usedAsNoText({ uses }: Global, changes: Located[]): Located | undefined {
  const lacksMember = uses.some(({ source, node }) => {
    const member = source.read(memberAfter(node));
    const isMisspelt = suggest(member, Object.getOwnPropertyNames(String.prototype))?.isCertain;
    return member !== '' && !(member in String.prototype) && !isMisspelt;
  });
  if (lacksMember) return changes[0];
  const emptied = changes.find((each) =>
    /^(null|undefined)$/.test(each.source.read(newValue(each))),
  );
  return uses.some(({ source, node }) => isTested(source, node)) ? emptied : undefined;
}

/** `var stop;` is the window's function, and so counts as true before it has ever been set. */
function startsWrong({ name, declarations, uses }: Global, changes: Located[]): boolean {
  const tests = uses.filter(({ source, node }) => isTested(source, node));
  const reliesOnStart = (change: Located): boolean => {
    if (change.node.name === 'VariableDefinition') return false;
    const guard = around(change.node, (outer) => outer.name === 'IfStatement');
    const asked = change.source.read(guard?.getChild('ParenthesizedExpression'));
    return change.source.read(newValue(change)) === 'true' || asked === `(!${name})`;
  };
  return (
    declarations.length > 0 &&
    tests.length > 0 &&
    changes.length > 0 &&
    changes.every(reliesOnStart) &&
    Boolean(Reflect.get(globalThis, name))
  );
}

/** Not where the program also means the window's own, or reaches its own through the window. */
function canRename({ name, declarations, uses }: Global, reading: Reading): boolean {
  const meansWindows = uses.some(
    ({ source, node }) =>
      WINDOWS_MEMBERS.test(source.read(memberAfter(node))) ||
      (node.nextSibling?.name === 'ArgList' && declarations.some((each) => isVar(each.node))),
  );
  const isReachedAsMember = reading.members
    .get(name)
    ?.some(({ source, node }) =>
      /^(window|self|globalThis)$/.test(source.read(node.parent?.firstChild)),
    );
  const isEveryday = EVERYDAY.test(name) && !SURELY_THE_WINDOWS.test(name);
  return declarations.length > 0 && isEveryday && !meansWindows && !isReachedAsMember;
}
