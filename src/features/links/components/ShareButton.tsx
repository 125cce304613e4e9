import type { JSX } from 'preact';
import { classToolsText } from '../../../i18n/class-tools';
import { DialogButton } from '../../../ui/components/DialogButton';
import { lazyDialog } from '../../../ui/components/lazy';
import type { Workspace } from '../../../workspace/workspace';

const ShareDialog = lazyDialog(async () => (await import('./ShareDialog')).ShareDialog);

export function ShareButton({ workspace }: { workspace: Workspace }): JSX.Element {
  return (
    <DialogButton
      disabled={!workspace.draft.value}
      dialog={(onClose) => <ShareDialog workspace={workspace} onClose={onClose} />}
    >
      {classToolsText().share}
    </DialogButton>
  );
}
