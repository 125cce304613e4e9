import type { ProblemOf } from '../protocol/problem';
import type { Place } from '../protocol/program';
import { type Advice, advise, say } from './advice';
import { argumentsOf, calledName } from './reading';
import type { Source } from './source';

/** Names the value that reached a drawing call as NaN or undefined. */
export function explainInvalidNumber(
  { method, argument, value, suspects, frame }: ProblemOf<'invalidNumber'>,
  place: Place,
  source: Source,
): Advice {
  const at = source.offsetOf(place);
  const calls = source.nodesNear(place, 'CallExpression');
  const call = calls.find((each) => calledName(source, each) === method);
  // Under p5 the canvas's method is not the one that the learner called.
  if (!call) {
    const shown = calls[0] ? calledName(source, calls[0]) : method;
    const words = say('invalidInCall', shown, value, frame, suspects);
    return advise(source, calls[0] ?? source.tokenAt(at), words);
  }
  const values = argumentsOf(call);
  const given = values[argument];
  if (!given || call.getChild('ArgList')?.getChild('Spread')) {
    return advise(source, call, say('invalidInCall', method, value, frame, suspects));
  }
  const name = source.read(given).replace(/\s+/g, ' ');
  if (value === 'undefined')
    return advise(source, given, say('drewUndefined', name, method, frame));
  const others = suspects.filter((suspect) => suspect !== name);
  return advise(source, given, say('drewNaN', name, method, frame, others));
}
