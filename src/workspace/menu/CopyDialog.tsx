import type { JSX } from 'preact';
import { editorText } from '../../i18n/editor';
import { menuText } from '../../i18n/menu';
import { address } from '../../ui/address';
import { Dialog } from '../../ui/components/Dialog';
import { usePromise } from '../../ui/components/use-promise';
import { copyToPlayground, openInPlayground } from '../saved-work/copy-to-playground';
import type { Workspace } from '../workspace';

/** Makes one copy when it opens, and then offers to open that. */
export function CopyDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose(): void;
}): JSX.Element | null {
  const text = menuText().copy;
  const settled = usePromise(() => copyToPlayground(workspace), []);
  if (!('value' in settled || 'error' in settled)) return null;
  const copy = settled.value;
  const actions = copy && (
    <>
      <button type="button" class="button" onClick={onClose}>
        {text.stay}
      </button>
      <a
        class="button primary"
        href={address('playground/')}
        onClick={(click) => {
          if (!openInPlayground(copy.task)) click.preventDefault();
          onClose();
        }}
      >
        {text.open}
      </a>
    </>
  );
  return (
    <Dialog
      title={copy ? text.copied : editorText().copyToPlayground}
      onClose={onClose}
      actions={actions}
    >
      <p role={copy ? 'status' : 'alert'} style="margin: 0; overflow-wrap: anywhere">
        {copy ? text.named(copy.title ?? '') : text.refused}
      </p>
    </Dialog>
  );
}
