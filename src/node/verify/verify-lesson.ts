import { dirname, join } from 'node:path';
import { type Answer, finalFiles, type Goal, type Step } from '../../core/lesson/types';
import { type Files, sameFiles } from '../../core/program';
import { sourcePlace } from '../../core/source-map';
import type { Verdict } from '../../core/verdict';
import type { Subject } from '../../runtime/harness-commands';
import type { CourseLesson } from '../course/load';
import { precompile } from '../course/precompile';
import { assetsOf } from '../course/surroundings';
import { atStep, describeProblem, describeVerdict } from './findings';
import type { Harness } from './harness';

/** How long each program must play without a fault. */
const SMOKE_FRAMES = 30;
const EMPTY_PROGRAM = [{ name: 'main.js', text: '' }];

/** Plays a lesson in the real sandbox. Gives what is wrong with it, each as `path:line: message`. */
export async function verifyLesson(lesson: CourseLesson, harness: Harness): Promise<string[]> {
  const findings: string[] = [];
  const answersPath = join(dirname(lesson.path), 'answers.md');
  const verifier = new Verifier(harness, assetsOf(lesson));
  for (const step of lesson.steps) {
    for (const finding of await verifier.verifyStep(step)) {
      findings.push(atStep(lesson, step, finding));
    }
    for (const answer of lesson.answers.filter(({ stepId }) => stepId === step.id)) {
      for (const finding of await verifier.verifyAnswer(step, answer)) {
        findings.push(`${answersPath}:${answer.line}: ${finding}`);
      }
    }
  }
  return findings;
}

class Verifier {
  private lastSound?: Files;

  constructor(
    private readonly harness: Harness,
    private readonly assets: Record<string, string>,
  ) {}

  async verifyStep(step: Step): Promise<string[]> {
    const findings = await this.faultsOf(finalFiles(step));
    if (step.goals.length === 0) return findings;

    if (step.solution) {
      findings.push(...(await this.mustPass('the solution', step.goals, step.solution.files)));
    }
    findings.push(...(await this.mustFail('the starter', step.goals, step.starter)));
    // A check may trip over a program with nothing in it, and that fails the goal too.
    const verdicts = await this.verdicts(step.goals, EMPTY_PROGRAM);
    if (verdicts?.every(({ passed }) => passed)) findings.push('an empty program passes.');
    return findings;
  }

  verifyAnswer(step: Step, { files, messageId }: Answer): Promise<string[]> {
    if (messageId === undefined) return this.mustPass('this answer', step.goals, files);
    const goals = step.goals.filter(({ messages }) => Object.hasOwn(messages, messageId));
    return this.mustFail('this answer', goals, files, messageId);
  }

  private async faultsOf(files: Files): Promise<string[]> {
    if (this.lastSound && sameFiles(files, this.lastSound)) return [];
    this.lastSound = files;
    const compilation = await precompile(files);
    if ('problems' in compilation) {
      return [
        `the program does not compile: ${compilation.problems.map(describeProblem).join('; ')}`,
      ];
    }
    const subject = { ...compilation, assets: this.assets };
    const { faults } = await this.harness.screenshots(subject, {
      frames: [SMOKE_FRAMES],
      pictures: false,
    });
    return faults.map((fault) => {
      const place = fault.place && sourcePlace(fault.place, compilation.program);
      return `the program goes wrong: ${describeProblem({ ...fault, place })}`;
    });
  }

  private async mustPass(who: string, goals: Goal[], files: Files): Promise<string[]> {
    const verdicts = await this.verdicts(goals, files);
    if (!verdicts) return [`${who} does not compile.`];
    return verdicts.flatMap((verdict, index) =>
      verdict.passed ? [] : [`${who} fails goal ${index + 1}: ${describeVerdict(verdict)}`],
    );
  }

  private async mustFail(
    who: string,
    goals: Goal[],
    files: Files,
    messageId?: string,
  ): Promise<string[]> {
    const verdicts = await this.verdicts(goals, files);
    if (!verdicts) return messageId ? [`${who} does not compile.`] : [];
    const findings = verdicts.flatMap((verdict, index) => flawIn(verdict, goals[index]) ?? []);
    const isExpected = (verdict: Verdict): boolean =>
      messageId ? 'messageId' in verdict && verdict.messageId === messageId : !verdict.passed;
    if (!verdicts.some(isExpected)) {
      findings.push(
        `must fail${messageId ? ` with "${messageId}"` : ''}, but gets: ${verdicts.map(describeVerdict).join(', ')}`,
      );
    }
    return findings.map((finding) => `${who} ${finding}`);
  }

  private async verdicts(goals: Goal[], files: Files): Promise<Verdict[] | undefined> {
    const compilation = await precompile(files);
    if ('problems' in compilation) return undefined;
    const subject: Subject = { ...compilation, assets: this.assets };
    return this.harness.check(
      goals.map(({ check }) => check),
      subject,
    );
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
