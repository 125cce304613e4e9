import type { JSX } from 'preact';
import type { Workspace } from '../workspace';
import styles from './exercises.css?inline';
import { MatchGhost } from './MatchGhost';
import { Prediction } from './Prediction';

/** What a Predict or a Match exercise has that a step does not. */
export function ExerciseControls({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const task = workspace.task.value;
  if (!task?.exercise || !workspace.draft.value) return null;
  const { ask, kind } = task.exercise;
  return (
    <>
      <style>{styles}</style>
      {ask && <Prediction key={task.key} workspace={workspace} question={ask} />}
      {kind === 'match' && (
        <MatchGhost key={task.key} task={task} controller={workspace.controller} />
      )}
    </>
  );
}
