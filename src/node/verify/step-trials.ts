import type { Goal, Step } from '../../core/lesson/types';
import type { Files } from '../../core/program';
import { type Subject, usesSolution, type Verdict } from '../../core/verdict';
import { precompile } from '../course/precompile';
import { describeVerdict } from './findings';
import type { Harness } from './harness';

/** Tries programs against one step's goals. Each method gives what is wrong, as the end of a sentence. */
export class StepTrials {
  constructor(
    readonly step: Step,
    private readonly harness: Harness,
    private readonly assets: Record<string, string>,
  ) {}

  async mustPass(files: Files): Promise<string[]> {
    const verdicts = await this.verdicts(this.step.goals, files);
    if (!verdicts) return ['does not compile.'];
    return verdicts.flatMap((verdict, index) =>
      verdict.passed ? [] : [`fails goal ${index + 1}: ${describeVerdict(verdict)}`],
    );
  }

  /** `messageId` may be a goal's own, or one of Fledge's reasons. */
  async mustFail(files: Files, messageId?: string): Promise<string[]> {
    const owners = this.step.goals.filter(({ messages }) =>
      Object.hasOwn(messages, messageId ?? ''),
    );
    const goals = owners.length > 0 ? owners : this.step.goals;
    const verdicts = await this.verdicts(goals, files);
    if (!verdicts) return messageId ? ['does not compile.'] : [];
    const findings = verdicts.flatMap((verdict, index) => flawIn(verdict, goals[index]) ?? []);
    const isExpected = (verdict: Verdict): boolean =>
      !verdict.passed &&
      (!messageId || messageId === ('reason' in verdict ? verdict.reason : verdict.messageId));
    if (verdicts.some(isExpected)) return findings;
    const got = verdicts.map(describeVerdict).join(', ');
    return [...findings, `must fail${messageId ? ` with "${messageId}"` : ''}, but gets: ${got}`];
  }

  /** Plays no more goals than it must. A program that does not compile has failed well. */
  async firstFailure(files: Files): Promise<{ flaw?: string } | undefined> {
    for (const goal of this.step.goals) {
      const [verdict] = (await this.verdicts([goal], files)) ?? [];
      if (!verdict?.passed) return { flaw: verdict && flawIn(verdict, goal) };
    }
    return undefined;
  }

  /** Nothing if the files do not compile. */
  async verdicts(goals: Pick<Goal, 'check'>[], files: Files): Promise<Verdict[] | undefined> {
    const compilation = await precompile(files);
    if ('problems' in compilation) return undefined;
    const checks = goals.map(({ check }) => check);
    const subject: Subject = { ...compilation, assets: this.assets };
    const solution =
      checks.some(usesSolution) && (await precompile(this.step.solution?.files ?? []));
    if (solution && 'program' in solution) subject.solution = solution.program;
    return this.harness.check(checks, subject);
  }
}

/** Why a verdict would not tell a learner anything useful. */
function flawIn(verdict: Verdict, goal: Goal | undefined): string | undefined {
  if (verdict.passed) return undefined;
  if ('reason' in verdict) {
    const isChecksFault = verdict.reason === 'broken' || verdict.reason === 'timeout';
    return isChecksFault ? `breaks the check: ${describeVerdict(verdict)}` : undefined;
  }
  const message = goal?.messages[verdict.messageId];
  if (!message) return `gets the message "${verdict.messageId}", which its goal does not have.`;
  const blanks = [...JSON.stringify(message).matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
  const unfilled = blanks.find((name) => !(name in verdict.details));
  return unfilled && `gets the message "${verdict.messageId}" with nothing for {${unfilled}}.`;
}
