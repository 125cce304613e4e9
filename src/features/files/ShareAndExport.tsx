import type { JSX } from 'preact';
import type { Workspace } from '../../workspace/workspace';
import { ShareButton } from '../links/components/ShareButton';
import { ExportButton } from './export/ExportButton';

/** The ways out of a workspace, for its toolbar. Each fetches its dialog when it is pressed. */
export function ShareAndExport({ workspace }: { workspace: Workspace }): JSX.Element | null {
  // Either would play the program.
  if (workspace.awaitsGuess.value) return null;
  return (
    <>
      <ShareButton workspace={workspace} />
      <ExportButton workspace={workspace} />
    </>
  );
}
