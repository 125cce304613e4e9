import type { SyntaxNode } from '@lezer/common';
import type { Place } from '../../core/program';
import { type Advice, advise, inserting, replacing, say, type Words } from './advice';
import type { Understood } from './engine-messages';
import { CONTEXT_SETTINGS, P5_NAMES } from './known-names';
import { membersOf } from './members';
import { misspelt } from './misspelt';
import { argumentsOf, calledName, type Reading } from './reading';
import { assignedConstant, unknownName, usedTooEarly } from './runtime-names';
import type { Source } from './source';
import { suggest } from './spelling';
import { exampleOf } from './vocabulary';

/** Advice for a thrown error whose message was understood. */
export function explainThrown(
  understood: Understood,
  place: Place,
  source: Source,
  reading: Reading,
): Advice | undefined {
  const { meaning, name } = understood;
  const here = (words: Words): Advice =>
    advise(source, source.tokenAt(source.offsetOf(place)), words);
  const calls = source.nodesNear(place, 'CallExpression');
  switch (meaning) {
    case 'unknownName':
      return unknownName(name ?? '', place, source, reading);
    case 'tooEarly':
      return usedTooEarly(name, place, source, reading);
    case 'constant':
      return assignedConstant(place, source, reading);
    case 'declaredTwice':
      return here(say('nameTaken', name ?? ''));
    case 'nothingThere':
      return nothingThere(understood, place, source) ?? here(say('somethingMissing'));
    case 'notAFunction':
      return (
        notAFunction(name ?? '', calls, source, reading) ?? here(say('notAFunction', name ?? ''))
      );
    case 'needsNew': {
      const call = calls.find((each) => /^\p{Lu}/u.test(calledName(source, each)));
      if (!call?.firstChild) return undefined;
      const words = say('needsNew', source.read(call.firstChild));
      return advise(source, call.firstChild, words, inserting(call.from, 'new '));
    }
    case 'outOfRange': {
      const takesRadius = (call: SyntaxNode): boolean =>
        /^(arc|arcTo|ellipse|createRadialGradient)$/.test(calledName(source, call));
      return calls.some(takesRadius) ? here(say('negativeRadius')) : undefined;
    }
    case 'tooFewArguments': {
      const method = calls.map((call) => calledName(source, call)).find(exampleOf);
      return here(method ? say('tooFewFor', method, exampleOf(method) ?? '') : say(meaning));
    }
    default:
      return here(say(meaning));
  }
}

/** V8 names only the property, so the line is searched for what stands before it. */
function nothingThere(
  { name, property, value = 'undefined' }: Understood,
  place: Place,
  source: Source,
): Advice | undefined {
  const members = source.nodesNear(place, 'MemberExpression');
  const at = source.offsetOf(place);
  const member =
    members.find((each) => source.read(each.firstChild) === name) ??
    members
      .filter((each) => source.read(each.getChild('PropertyName')) === property)
      .sort((a, b) => Math.abs(a.to - at) - Math.abs(b.to - at))[0];
  const owner = member?.firstChild;
  if (!owner) return undefined;
  const text = source.read(owner);
  if (source.read(member.lastChild) === 'getContext') return advise(source, owner, say('noCanvas'));
  if (text === 'this' || (value === 'undefined' && /^this\.\w+$/.test(text))) {
    return advise(source, owner, say('missingOnThis', text));
  }
  if (owner.getChild('[')) return advise(source, owner, say('noSuchItem', text));
  return advise(source, owner, say(value === 'null' ? 'isNull' : 'isUndefined', text));
}

function notAFunction(
  blamed: string,
  calls: SyntaxNode[],
  source: Source,
  reading: Reading,
): Advice | undefined {
  const name = blamed.split('.').at(-1) ?? '';
  const call = calls.find((each) => calledName(source, each) === name);
  const callee = call?.firstChild;
  if (!callee) return undefined;
  const property = callee.getChild('PropertyName');
  if (!property || !callee.firstChild) {
    const isHidden = reading.p5Mode === 'sketch' && P5_NAMES.includes(name);
    return advise(source, callee, say(isHidden ? 'hidesP5' : 'notAFunction', name));
  }
  const list = call.getChild('ArgList');
  const values = argumentsOf(call);
  if (list && CONTEXT_SETTINGS.includes(name) && reading.isContext(source, callee.firstChild)) {
    const fix = values.length === 1 ? replacing(list, ` = ${source.read(values[0])}`) : [];
    return advise(source, property, say('settingCalled', name), fix);
  }
  if (list && name === 'length')
    return advise(source, property, say('lengthCalled'), replacing(list, ''));
  const { names } = membersOf(source, callee.firstChild, reading);
  const meant = names.includes(name) ? undefined : suggest(name, names);
  if (meant) return misspelt(source, property, meant);
  return advise(source, property, say('noSuchMethod', source.read(callee.firstChild), name));
}
