// Plays a task's files out of sight.

import type { Files } from '../core/program';
import type { Task } from '../core/task';
import type { Verdict } from '../core/verdict';
import type { Checker } from '../runtime/checks/checker';
import { createChecker } from '../runtime/checks/site-checker';
import { compileFor } from './compile-task';

/** Passes if the program plays for a while without throwing or sticking. */
const PLAYS = "await play({ frames: 30, shapes: false }); expect(true, '');";

let checker: Checker | undefined;

/** Gives nothing if another rehearsal, or `cancelRehearsal`, came before the end. */
export async function rehearse(
  task: Task,
  files: Files,
  checks: string[] = task.goals?.map(({ check }) => check) ?? [],
): Promise<Verdict[] | 'uncompiled' | undefined> {
  const compilation = await compileFor(task, files);
  if ('problems' in compilation) return 'uncompiled';
  checker ??= createChecker();
  return checker.check(checks, { ...compilation, assets: task.assets });
}

export function cancelRehearsal(): void {
  checker?.cancel();
}

export async function passes(task: Task, files: Files, checks?: string[]): Promise<boolean> {
  const verdicts = await rehearse(task, files, checks);
  return Array.isArray(verdicts) && verdicts.every(({ passed }) => passed);
}

export function plays(task: Task, files: Files): Promise<boolean> {
  return passes(task, files, [PLAYS]);
}
