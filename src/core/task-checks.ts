import type { Question } from './exercise';
import type { Files, Program } from './program';
import { solutionOf, type Task, type TaskGoal } from './task';
import { usesSolution } from './verdict';

export const guessCheck = (question: Question, guess: string, seed?: number): string =>
  `await expectGuess(${JSON.stringify(question)}, ${JSON.stringify(guess)}, ${seed});`;

/** The code that judges a task. A prediction is judged by what its program really does. */
export function checksOf(task: Task, goals: TaskGoal[], guess = ''): string[] {
  const question = task.exercise?.ask;
  if (question) return [guessCheck(question, guess)];
  return goals.map(({ check }) => check);
}

/** A prediction is about the program as it was given, whatever has been done to it since. */
export const judgedFiles = (task: Task, files: Files): Files =>
  task.exercise?.ask ? task.starter : files;

/** The task's solution, if `checks` compare with it. Throws if it cannot be compiled here. */
export async function solutionFor(
  task: Task,
  checks: string[],
  compile: (files: Files) => Promise<{ program: Program } | { problems: unknown }>,
): Promise<{ solution?: Program }> {
  const files = checks.some(usesSolution) && solutionOf(task);
  if (!files) return {};
  const compilation = await compile(files);
  if ('problems' in compilation) throw new Error('The solution could not be compiled here.');
  return { solution: compilation.program };
}
