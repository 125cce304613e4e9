import type { JSX } from 'preact';
import { workspaceText } from '../../../i18n/workspace';
import { DialogButton } from '../../../ui/components/DialogButton';
import { lazyDialog } from '../../../ui/components/lazy';
import type { Workspace } from '../../../workspace/workspace';

const ExportDialog = lazyDialog(async () => (await import('./ExportDialog')).ExportDialog);

export function ExportButton({ workspace }: { workspace: Workspace }): JSX.Element {
  return (
    <DialogButton
      disabled={!workspace.draft.value}
      dialog={(onClose) => <ExportDialog workspace={workspace} onClose={onClose} />}
    >
      {workspaceText().export}
    </DialogButton>
  );
}
