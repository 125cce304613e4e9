import type { JSX } from 'preact';
import { programIn, shareAddress } from '../../classroom/share';
import { shareText } from '../../i18n/share';
import type { Workspace } from '../../workspace/workspace';
import { Dialog } from '../Dialog';
import { StrandedAssets } from '../export/StrandedAssets';
import { LinkBox, LoopbackNotice } from './LinkBox';
import { usePromise } from './use-promise';

export { programIn, shareAddress };

export function ShareDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose(): void;
}): JSX.Element {
  const text = shareText();
  const link = usePromise(() => shareAddress(programIn(workspace)), []);
  return (
    <Dialog title={text.shareTitle} onClose={onClose}>
      <div class="stack">
        <p>{text.shareIntro}</p>
        <LinkBox link={link} words={[text.sharedProgram]} />
        <StrandedAssets files={workspace.files.value} to="sender" />
        <LoopbackNotice />
      </div>
    </Dialog>
  );
}
