import type { JSX } from 'preact';
import type { Task } from '../../core/task';
import { workspaceText } from '../../i18n/workspace';
import type { Workspace } from '../workspace';

/** Stands in for the editor while a task has no draft to type into. */
export function Opening({ workspace, task }: { workspace: Workspace; task: Task }): JSX.Element {
  const text = workspaceText();
  if (!workspace.hasFailedToOpen.value) return <p class="opening muted">{text.opening}</p>;
  return (
    <div class="opening" role="alert">
      <p>{text.notOpened}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => workspace.open(task)}>
          {text.tryAgain}
        </button>
        <button type="button" class="button" onClick={() => workspace.open(task, false)}>
          {text.openStarter}
        </button>
      </div>
    </div>
  );
}
