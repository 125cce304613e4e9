import type { ProblemOf } from '../../core/problem';
import type { Place } from '../../core/program';
import { type Advice, advise, say, type Words } from './advice';
import { argumentsOf, calledName } from './reading';
import type { Source } from './source';

/** Names the value that reached a drawing call as NaN or undefined. */
export function explainInvalidNumber(
  problem: ProblemOf<'invalidNumber'>,
  place: Place,
  source: Source,
): Advice {
  const { method, argument, value, suspects, frame } = problem;
  const at = source.offsetOf(place);
  const calls = source.nodesNear(place, 'CallExpression');
  const call = calls.find((each) => calledName(source, each) === method);
  // Under p5 the canvas's method is not the one that the learner called.
  if (!call) {
    const shown = calls[0] ? calledName(source, calls[0]) : method;
    const words = invalidInCall(shown, problem);
    return advise(source, calls[0] ?? source.tokenAt(at), words);
  }
  const values = argumentsOf(call);
  const given = values[argument];
  if (!given || call.getChild('ArgList')?.getChild('Spread')) {
    return advise(source, call, invalidInCall(method, problem));
  }
  const name = source.read(given).replace(/\s+/g, ' ');
  if (value === 'undefined')
    return advise(source, given, say('drewUndefined', name, method, frame));
  if (value === 'other') return advise(source, given, say('drewOther', name, method, frame));
  const others = suspects.filter((suspect) => suspect !== name);
  return advise(source, given, say('drewNaN', name, method, frame, others));
}

/** For when it is not known which of a call's values was at fault. */
export function invalidInCall(
  name: string,
  { value, frame, suspects }: ProblemOf<'invalidNumber'>,
): Words {
  return value === 'NaN'
    ? say('nanInCall', name, frame, suspects)
    : say('invalidInCall', name, frame);
}
