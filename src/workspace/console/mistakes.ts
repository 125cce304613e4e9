import type { Reply } from '../../core/ask';
import type { Problem } from '../../core/problem';
import type { Files, SourceFile } from '../../core/program';
import { askText } from '../../i18n/ask';
import { say } from '../advice/advice';
import { understand } from '../advice/engine-messages';
import { explain } from '../advice/explain';
import { lookAlikes } from '../advice/look-alikes';
import { Reading } from '../advice/reading';
import { Source } from '../advice/source';
import { suggest } from '../advice/spelling';

// Plain words for a question that has no answer, with code between backticks.

export const questionFile = (text: string): SourceFile => ({ name: 'question.js', text });

const lookAlikesIn = (question: string, reading: Reading): string | undefined =>
  lookAlikes(new Source(questionFile(question)), reading)?.text;

/** For a question that cannot be compiled. */
export function explainUnreadable(question: string, problems: Problem[]): string {
  const text = askText();
  const files = [questionFile(question)];
  const [advice] = explain(files, problems);
  if (advice && problems[0]?.kind !== 'syntax') return advice.text;
  const isGeneral =
    !advice || /^(unfinished|unexpected|missingComma|brokenName|thrown)$/.test(advice.id);
  return lookAlikesIn(question, new Reading(files)) ?? (isGeneral ? text.notCode : advice.text);
}

/** For a question that went wrong among the program's `files`. */
export function explainReply(
  question: string,
  reply: Exclude<Reply, { kind: 'value' }>,
  files: Files,
): string {
  const text = askText();
  if (reply.kind === 'cut') return text.cutShort;
  if (reply.kind === 'nothingThere') return text.nothingIn(reply.name, reply.value);
  const { meaning, name } = understand(reply.message) ?? {};
  if (meaning === 'unknownName' && name) return explainUnknown(question, name, new Reading(files));
  if (meaning === 'tooEarly') return text.notMadeYet;
  if (meaning === 'constant') return text.constant;
  if (meaning === 'nothingThere') return text.somethingMissing;
  if (meaning === 'notAFunction' && name) return say('notAFunction', name).text;
  return text.threw(reply.message);
}

function explainUnknown(question: string, name: string, reading: Reading): string {
  const text = askText();
  const [declaration] = reading.declarations.get(name) ?? [];
  if (declaration?.scope)
    return text.local(name, declaration.source.placeOf(declaration.node.from).line);
  const meant = suggest(name, [...reading.declarations.keys(), 'Math']);
  return (
    lookAlikesIn(question, reading) ??
    (meant
      ? say(meant.isCase ? 'wrongCase' : 'misspelt', name, meant.name).text
      : text.unknown(name))
  );
}
