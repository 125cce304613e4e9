import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import type { Workspace } from '../workspace';
import type { OpeningNotice } from './open-work';

/** What a step opened with, where that needs a word of explanation. Goes inside a `.notice`. */
export function OpeningNoticeView({
  notice,
}: {
  notice: OpeningNotice;
  workspace: Workspace;
}): JSX.Element {
  return <span>{workspaceText().notices[notice.kind]}</span>;
}
