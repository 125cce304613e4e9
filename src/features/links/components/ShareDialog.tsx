import type { JSX } from 'preact';
import { shareText } from '../../../i18n/share';
import { Dialog } from '../../../ui/components/Dialog';
import { usePromise } from '../../../ui/components/use-promise';
import type { Workspace } from '../../../workspace/workspace';
import { programIn, shareAddress } from '../share';
import { LinkBox, LoopbackNotice } from './LinkBox';
import { StrandedAssets } from './StrandedAssets';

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
