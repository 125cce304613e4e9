import { isMachineProblem, type Problem } from '../../../core/problem';
import { shareText } from '../../../i18n/share';

export interface PlayTrouble {
  words: string;
  /** The browser's own message, for whoever will mend the program. */
  detail?: string;
}

/** These leave a program running, and are for its author to see beside the code. */
const WARNINGS: Problem['kind'][] = ['invalidNumber', 'network', 'missingAsset', 'p5Version'];

/** What a player is told of a run's problems. */
export function troubleWith(problems: Problem[], hasStarted: boolean): PlayTrouble | undefined {
  const { troubles } = shareText().play;
  const problem = problems.find(({ kind }) => !hasStarted || !WARNINGS.includes(kind));
  if (!problem) return undefined;
  if (isMachineProblem(problem)) return { words: troubles.offline };
  if (problem.kind === 'endless' || problem.kind === 'hang') return { words: troubles.stuck };
  return {
    words: troubles.broken(problem.place?.line),
    detail: 'message' in problem ? problem.message : undefined,
  };
}
