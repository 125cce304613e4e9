import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import { DialogButton } from '../../ui/components/DialogButton';
import { lazyDialog } from '../../ui/components/lazy';
import type { Workspace } from '../workspace';
import type { OpeningNotice } from './open-work';

const LeftBehindDialog = lazyDialog(
  async () => (await import('./LeftBehindDialog')).LeftBehindDialog,
);

/** What a step opened with, where that needs a word of explanation. Goes inside a `.notice`. */
export function OpeningNoticeView(props: {
  notice: OpeningNotice;
  workspace: Workspace;
}): JSX.Element {
  const { notice, workspace } = props;
  const { notices } = workspaceText();
  if (notice.kind === 'lessonChanged') return <span>{notices.lessonChanged}</span>;
  const hasLinks = !workspace.task.value?.assigned;
  return (
    <>
      <span>{notices.leftBehind(notice.changes.length)}</span>
      <DialogButton
        class="strong"
        dialog={(onClose) => (
          <LeftBehindDialog changes={notice.changes} hasLinks={hasLinks} onClose={onClose} />
        )}
      >
        {notices.seeWhich}
      </DialogButton>
    </>
  );
}
