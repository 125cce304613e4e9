// Plays a step with the learner's changes, to find those that it cannot have.
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';
import { codeOf, hasCode } from './code-lines';
import type { Reason } from './left-behind';
import { narrow } from './narrow';
import type { Trials } from './open-work';
import type { OwnChange } from './own-changes';
import { Target } from './placement';

/** The search for changes at fault stops after this many trials. What it kept is then tried once more. */
export const TRIALS_FOR_SEARCH = 24;

/** Runs each trial once, however its code is laid out, and counts them. */
export class TrialLog {
  count = 0;
  private readonly results = new Map<string, boolean>();

  constructor(
    private readonly trials: Trials,
    private readonly signal: AbortSignal,
  ) {}

  /** Takes a result as known. */
  note(trial: keyof Trials, task: Task, files: Files, result: boolean): void {
    this.results.set(keyOf(trial, task, files), result);
  }

  async run(trial: keyof Trials, task: Task, files: Files): Promise<boolean> {
    this.signal.throwIfAborted();
    const known = this.results.get(keyOf(trial, task, files));
    if (known !== undefined) return known;
    this.count++;
    const result = await this.trials[trial](task, files, this.signal);
    this.note(trial, task, files, result);
    return result;
  }
}

const keyOf = (trial: string, { key }: Task, files: Files): string =>
  `${trial} ${key} ${codeOf(files)}`;

/** Something that must stay true of a step, and the reason for leaving a change that spoils it. */
interface Rule {
  reason: Reason;
  holds(changes: OwnChange[]): Promise<boolean>;
}

export const changesCode = ({ edits }: OwnChange): boolean =>
  edits.some(({ kind, old, now }) => kind !== 'comment' && hasCode([...old, ...now]));

/** Those of the changes that must stay behind, each with its reason. */
export async function tryChanges(
  task: Task,
  changes: OwnChange[],
  log: TrialLog,
): Promise<Map<OwnChange, Reason>> {
  const left = new Map<OwnChange, Reason>();
  let kept = changes.filter(changesCode);
  const rules = rulesFor(task, new Map(kept.map(({ step, hasPassed }) => [step, hasPassed])), log);
  const starter = new Target(task.starter);
  while (codeOf(starter.with(kept)) !== codeOf(task.starter)) {
    const rule = await firstBroken(rules, kept);
    if (!rule) break;
    const found = await narrow(kept, rule.holds, () => log.count < TRIALS_FOR_SEARCH);
    for (const change of kept.filter((each) => !found.kept.includes(each))) {
      left.set(change, found.untried.includes(change) ? 'untried' : rule.reason);
    }
    kept = found.kept;
  }
  return left;
}

async function firstBroken(rules: Rule[], changes: OwnChange[]): Promise<Rule | undefined> {
  for (const rule of rules) {
    // A teacher's own lesson may break a rule with no help from the learner.
    if (!(await rule.holds(changes)) && (await rule.holds([]))) return rule;
  }
  return undefined;
}

/** `sources` are the steps that the changes come from, and whether each one's draft passes. */
function rulesFor(task: Task, sources: Map<Task, boolean>, log: TrialLog): Rule[] {
  const starter = new Target(task.starter);
  const solved = task.solution?.files ?? task.assigned?.solution;
  const solution = solved && new Target(solved);
  const runs: Rule = {
    reason: 'error',
    holds: async (changes) =>
      (await log.run('plays', task, starter.with(changes))) ||
      // Some starters are broken on purpose, and then their solution has to play.
      (!(await log.run('plays', task, task.starter)) &&
        (!solution || (await log.run('plays', task, solution.with(changes))))),
  };
  const earlierGoalsPass = [...sources].flatMap(([step, hasPassed]): Rule[] => {
    if (!step.goals?.length || !step.solution) return [];
    const answer = new Target(step.solution.files);
    const holds: Rule['holds'] = (changes) =>
      log.run('passes', step, answer.with(changes.filter((change) => change.step === step)));
    return [{ reason: hasPassed ? 'dependent' : 'unfinished', holds }];
  });
  const isUnsolved: Rule = {
    reason: 'solves',
    holds: async (changes) => !(await log.run('passes', task, starter.with(changes))),
  };
  const canBeSolved: Rule = {
    reason: 'blocks',
    holds: async (changes) => !solution || log.run('passes', task, solution.with(changes)),
  };
  return [runs, ...earlierGoalsPass, ...(task.goals?.length ? [isUnsolved, canBeSolved] : [])];
}
