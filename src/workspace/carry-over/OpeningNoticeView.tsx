import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import { lazy } from '../../ui/components/lazy';
import type { Workspace } from '../workspace';
import type { OpeningNotice } from './open-work';

const LeftBehindNotice = lazy(async () => (await import('./LeftBehindNotice')).LeftBehindNotice);

/** What a step opened with, where that needs a word of explanation. Goes inside a `.notice`. */
export function OpeningNoticeView(props: {
  notice: OpeningNotice;
  workspace: Workspace;
}): JSX.Element {
  const { notice, workspace } = props;
  if (notice.kind === 'lessonChanged') return <span>{workspaceText().notices.lessonChanged}</span>;
  return <LeftBehindNotice changes={notice.changes} hasLinks={!workspace.task.value?.assigned} />;
}
