import { type Advice, advise, say, type Words } from './advice';
import { misspelt } from './misspelt';
import type { Source, Span } from './source';
import { suggest } from './spelling';

export interface TypeProblem extends Span {
  file: string;
  code: number;
  message: string;
}

/** `quoted` holds what the message has in quotes, and `marked` is the code that it points at. */
function wordsFor({ code, message }: TypeProblem, quoted: string[], marked: string): Words {
  const [first = '', second = '', third = ''] = quoted;
  switch (code) {
    case 2322:
    case 2345:
      return say('wrongType', first, second);
    case 2304:
      return say('unknownName', first);
    case 2339:
    case 2353:
      return say('noSuchProperty', first, second);
    case 2741:
      return say('missingProperty', first, third);
    case 2554: {
      const [, wanted = '', given = ''] =
        /Expected (\S+) arguments, but got (\d+)/.exec(message) ?? [];
      return say('argumentCount', wanted, given);
    }
    case 7006:
      return say('needsType', first);
    case 2531:
    case 18047:
      return say('mayBeMissing', marked, 'null');
    case 2532:
    case 18048:
      return say('mayBeMissing', marked, 'undefined');
    case 2355:
    case 2366:
      return say('missingReturn');
    case 2362:
    case 2363:
      return say('notANumber', marked);
    case 2540:
      return say('readOnly', first);
    case 2341:
      return say('isPrivate', first, second);
    case 2564:
      return say('neverSet', first);
    default:
      return say('otherTypeError', message.split('\n')[0] ?? '');
  }
}

export function explainTypeProblem(problem: TypeProblem, source: Source): Advice {
  const quoted = [...problem.message.matchAll(/'(.+?)'(?=[ .,?]|$)/gm)].map(
    ([, text = '']) => text,
  );
  const marked = source.read(problem);
  const [, offered] = /Did you mean (?:to write )?'([\w$]+)'\?/.exec(problem.message) ?? [];
  const meant = offered ? suggest(marked, [offered]) : undefined;
  const advice = meant
    ? misspelt(source, problem, meant)
    : advise(source, problem, wordsFor(problem, quoted, marked));
  return { ...advice, original: problem.message };
}
