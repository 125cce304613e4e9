import { isMachineProblem, type Problem } from '../../../core/problem';
import { shareText } from '../../../i18n/share';

export interface PlayTrouble {
  words: string;
  /** The browser's own message, for whoever will mend the program. */
  detail?: string;
}

/** These leave a program running, and are for its author to see beside the code. */
const WARNINGS: Problem['kind'][] = ['invalidNumber', 'network', 'missingAsset', 'p5Version'];

const isRejection = (problem: Problem): boolean => problem.kind === 'error' && problem.inPromise;

/** What a player is told of the problem that has stopped a run, if one has. */
export function troubleWith(problems: Problem[], hasStarted: boolean): PlayTrouble | undefined {
  const stops = (problem: Problem): boolean =>
    !WARNINGS.includes(problem.kind) && !isRejection(problem);
  const problem = hasStarted ? problems.find(stops) : problems[0];
  return problem && told(problem);
}

/** A rejected promise does not stop the clock, so the program may be unharmed or may be stuck. */
export function rejectionIn(problems: Problem[]): PlayTrouble | undefined {
  const problem = problems.find(isRejection);
  return problem && told(problem);
}

function told(problem: Problem): PlayTrouble {
  const { troubles } = shareText().play;
  if (isMachineProblem(problem)) return { words: troubles.offline };
  if (problem.kind === 'endless' || problem.kind === 'hang') return { words: troubles.stuck };
  return {
    words: troubles.broken(problem.place?.line),
    detail: 'message' in problem ? problem.message : undefined,
  };
}
