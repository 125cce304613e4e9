import type { JSX } from 'preact';
import type { Files } from '../../../../core/program';
import { workspaceText } from '../../../../i18n/workspace';
import { Preview } from '../../../../workspace/components/Preview';
import type { Column } from '../columns';
import { REVIEW_SEED } from '../seed';

/** A pupil's program, running. It can do so even if the course has lost its step. */
export function Playing({ column, files }: { column: Column; files: Files }): JSX.Element {
  const task = column.task ?? { key: column.key, starter: [] };
  return <Preview title={workspaceText().canvas} task={task} files={files} seed={REVIEW_SEED} />;
}
