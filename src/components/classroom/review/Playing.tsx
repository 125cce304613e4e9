import type { JSX } from 'preact';
import type { Column } from '../../../classroom/review/columns';
import { REVIEW_SEED } from '../../../classroom/review/still';
import { workspaceText } from '../../../i18n/workspace';
import type { Files } from '../../../protocol/program';
import { Preview } from '../../Preview';

/** A pupil's program, running. It can do so even if the course has lost its step. */
export function Playing({ column, files }: { column: Column; files: Files }): JSX.Element {
  const task = column.task ?? { key: column.key, starter: [] };
  return <Preview title={workspaceText().canvas} task={task} files={files} seed={REVIEW_SEED} />;
}
