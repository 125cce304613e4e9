import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import type { Workspace } from '../../workspace/workspace';
import { DialogButton } from '../DialogButton';
import { lazy } from '../lazy';

const ExportDialog = lazy(async () => (await import('./ExportDialog')).ExportDialog);

export function ExportButton({ workspace }: { workspace: Workspace }): JSX.Element {
  return (
    <DialogButton
      disabled={!workspace.task.value}
      dialog={(onClose) => <ExportDialog workspace={workspace} onClose={onClose} />}
    >
      {workspaceText().export}
    </DialogButton>
  );
}
