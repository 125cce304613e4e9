import type { JSX } from 'preact';
import type { Task } from '../../core/task';
import { workspaceText } from '../../i18n/workspace';
import type { Workspace } from '../workspace';

/** Stands in for the editor while a task has no draft to type into. */
export function Opening({ workspace, task }: { workspace: Workspace; task: Task }): JSX.Element {
  const text = workspaceText();
  const hasFailed = workspace.hasFailedToOpen.value;
  return (
    <div key={hasFailed} class={hasFailed ? 'opening' : 'opening waiting'}>
      {hasFailed ? <p role="alert">{text.notOpened}</p> : <p class="muted">{text.opening}</p>}
      <div class="row">
        {hasFailed && (
          <button type="button" class="button primary" onClick={() => workspace.open(task)}>
            {text.tryAgain}
          </button>
        )}
        {(task.previous || task.from) && (
          <button type="button" class="button" onClick={() => workspace.open(task, false)}>
            {text.openStarter}
          </button>
        )}
      </div>
    </div>
  );
}
