import { type Files, sameFiles } from '../../core/program';
import type { Task } from '../../core/task';
import type { Work } from '../../core/work';
import { mergeFiles, withOwnLiterals } from './merge-code';
import type { Trials } from './open-work';

export interface Carried {
  files: Files;
  /** What became of the learner's code, where that needs a word of explanation. */
  notice?: 'keptLiterals' | 'usedStarter' | 'solvedForYou';
}

/** What `task` should open with, given the learner's `work` on the step before it. */
export async function carryOver(
  task: Task,
  before: Task,
  work: Work,
  trials: Trials,
  signal: AbortSignal,
): Promise<Carried> {
  const { passed, files: mine } = await standing(before, work, trials, signal);
  const base = passed ? (before.solution?.files ?? before.starter) : before.starter;
  const gaveUp = !passed && !sameFiles(mine, work.files);
  // Some starters are broken on purpose, and then so is anything merged with them.
  const isSound = async (files: Files): Promise<boolean> =>
    sameFiles(files, task.starter) ||
    (await trials.plays(task, files, signal)) ||
    !(await trials.plays(task, task.starter, signal));

  const whole = mergeFiles(mine, base, task.starter);
  if (!whole.clashed && (await isSound(whole.files))) {
    return { files: whole.files, notice: gaveUp ? 'solvedForYou' : undefined };
  }
  const { files } = mergeFiles(withOwnLiterals(base, mine), base, task.starter);
  const isOwn = !sameFiles(files, task.starter) && (await isSound(files));
  return isOwn ? { files, notice: 'keptLiterals' } : { files: task.starter, notice: 'usedStarter' };
}

/** The learner's best code for a step. An answer that does not pass is left behind. */
async function standing(
  step: Task,
  work: Work,
  trials: Trials,
  signal: AbortSignal,
): Promise<{ passed: boolean; files: Files }> {
  if (!step.goals?.length) {
    // With no goal to judge by, any edit may be the learner's answer.
    const isAnswer = work.edited || !step.solution;
    return { passed: isAnswer, files: work.files };
  }
  if (sameFiles(work.files, work.sound)) return work;
  if (await trials.passes(step, work.files, signal)) return { passed: true, files: work.files };
  return { passed: work.passed, files: withOwnLiterals(work.sound, work.files) };
}
