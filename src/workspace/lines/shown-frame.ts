import type { ProblemOf } from '../../core/problem';
import { sameFiles } from '../../core/program';
import type { Shown } from '../run/run-state';
import type { Start } from '../run/wanted';
import type { Workspace } from '../workspace';
import type { PlayedRun } from './instrumented-run';

/** The frame that the learner is looking at, or that went wrong. */
export interface ShownFrame extends PlayedRun {
  start: Start;
  frame: number;
  failure?: ProblemOf<'error' | 'endless'>;
  /** What keeps any frame but the set-up from being played again. */
  unrepeatable?: string;
}

/** Why there is no frame to look into. */
export type Obstacle = 'waiting' | 'playing' | 'edited' | 'cannotRun';

/** The run that the latest outcome is about, which is not on screen if it broke and an older works. */
export function playedRun({ outcome, run, stale }: Shown): PlayedRun | undefined {
  const options = stale.value ? outcome.value?.options : run.value?.options;
  const files = outcome.value?.target.revision.files;
  return options && files && { options, files };
}

export function shownFrame(workspace: Workspace, hasTime: boolean): ShownFrame | Obstacle {
  const { controller } = workspace;
  const { shown } = controller;
  const outcome = shown.outcome.value;
  if (outcome && !sameFiles(outcome.target.revision.files, workspace.files.value)) return 'edited';
  if (controller.isStarting.value || controller.isSeeking.value) return 'waiting';
  const played = playedRun(shown);
  if (!outcome || !played) return 'cannotRun';
  const failure = outcome.problems.find(
    (problem): problem is ProblemOf<'error' | 'endless'> =>
      problem.kind === 'endless' || (problem.kind === 'error' && !problem.inPromise),
  );
  if (hasTime && controller.playing.value && !failure) return 'playing';
  const unrepeatable = shown.stale.value ? undefined : shown.unrepeatable.value;
  const frame = unrepeatable ? 0 : (failure?.frame ?? shown.frame.value);
  return { ...played, start: outcome.target.start, frame, failure, unrepeatable };
}
