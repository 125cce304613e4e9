import askScript from 'fledge:sandbox-ask';
import { parse } from 'valibot';
import { compiler } from '../../compiler/client';
import { type Answer, answerSchema, type Moment, type Reply } from '../../core/ask';
import { mentions } from '../../core/heuristics';
import type { Script } from '../../core/program';
import { askText } from '../../i18n/ask';
import { abortable } from '../../runtime/abort';
import { catchUp } from '../../runtime/replay/catch-up';
import type { Sandbox } from '../../runtime/sandbox';
import { hiddenRuns } from '../../runtime/site-hidden-runs';
import type { ActiveRun } from '../run/active-run';
import type { Outcome } from './exchange';
import { explainReply, explainUnreadable, questionFile } from './mistakes';
import { readQuestion } from './query';

const prepared = new WeakSet<Sandbox>();

async function prepare(sandbox: Sandbox): Promise<void> {
  if (!prepared.has(sandbox)) await sandbox.call('loadTools', askScript);
  prepared.add(sandbox);
}

function outcomeOf(question: string, run: ActiveRun, reply: Reply): Outcome {
  if (reply.kind === 'value') return { value: reply.text, lines: reply.lines };
  return { mistake: explainReply(question, reply, run.target.revision.files) };
}

/** Asks the program on screen. There is an outcome only if the question does nothing but read. */
export async function askOnScreen(
  question: string,
  run: ActiveRun,
  signal: AbortSignal,
): Promise<{ moment: Moment; outcome?: Outcome }> {
  // A proxy cannot be told from a plain object, and runs the program's code when it is read.
  const query = mentions(run.options.program, /\bProxy\b/)
    ? undefined
    : readQuestion(question).query;
  await abortable(prepare(run.sandbox), signal);
  const { moment, reply } = parse(
    answerSchema,
    await abortable(run.sandbox.call('read', query), signal),
  );
  return { moment, outcome: reply && outcomeOf(question, run, reply) };
}

interface CopyRequest {
  run: ActiveRun;
  moment: Moment;
  /** What the program has read that a replay could not give it again. */
  unrepeatable?: string;
  onProgress(share: number): void;
}

/** Plays a hidden copy of the run to the moment, runs the question in it, and throws the copy away. */
export async function askCopy(
  question: string,
  request: CopyRequest,
  signal: AbortSignal,
): Promise<Outcome> {
  const text = askText();
  const { run, moment, unrepeatable } = request;
  const files = [questionFile(readQuestion(question).code)];
  const compilation = await abortable(compiler.compile(files), signal);
  if ('problems' in compilation)
    return { mistake: explainUnreadable(question, compilation.problems) };
  if (unrepeatable) return { mistake: text.unrepeatable(unrepeatable) };
  if (moment.stop === 'cut') return { mistake: text.programCutShort };

  const script = compilation.program.scripts.at(-1);
  if (!script || script.isModule) return { mistake: text.notCode };
  const answer = await tryInCopy(script, request, signal);
  const isSame = answer.moment.frame === moment.frame && answer.moment.stop === moment.stop;
  if (!isSame || !answer.reply) return { mistake: text.noCopy };
  return { ...outcomeOf(question, run, answer.reply), isFromCopy: true };
}

function tryInCopy(
  script: Script,
  { run, moment, onProgress }: CopyRequest,
  signal: AbortSignal,
): Promise<Answer> {
  return hiddenRuns.play(run.options, signal, async (copy) => {
    await prepare(copy);
    await copy.call('stopPainting', script);
    for await (const frame of catchUp(copy, moment.frame, signal)) onProgress(frame / moment.frame);
    return parse(answerSchema, await copy.call('tryCode', script.code, moment.tick));
  });
}
