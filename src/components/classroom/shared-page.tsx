import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { arrive } from '../../classroom/arrival';
import { keepInPlayground, sharedTask } from '../../classroom/shared-program';
import { shareText } from '../../i18n/share';
import { MemoryStore } from '../../progress/store';
import { address } from '../../site/address';
import { element } from '../../site/page-data';
import { Workspace } from '../../workspace/workspace';
import { StrandedAssets } from '../export/StrandedAssets';
import { WorkspaceView } from '../WorkspaceView';
import { Button } from './controls';
import { showTrouble } from './LinkTrouble';

function KeepButton({ workspace, onKept }: { workspace: Workspace; onKept(): void }): JSX.Element {
  const text = shareText();
  const [hasFailed, setFailed] = useState(false);
  const keep = async (): Promise<void> => {
    const assets = workspace.task.value?.assets ?? {};
    if (await keepInPlayground({ files: workspace.files.value, assets })) onKept();
    else setFailed(true);
  };
  return hasFailed ? (
    <span role="alert">{text.keepFailed}</span>
  ) : (
    <Button onClick={keep}>{text.keep}</Button>
  );
}

export async function startSharedPage(): Promise<void> {
  const arrival = await arrive('program');
  if ('trouble' in arrival) return showTrouble(arrival.trouble);

  const workspace = new Workspace(new MemoryStore());
  const guardEdits = (event: Event): void => {
    if (workspace.draft.value?.work.value.edited) event.preventDefault();
  };
  const onKept = (): void => {
    removeEventListener('beforeunload', guardEdits);
    location.assign(address('playground/'));
  };
  addEventListener('beforeunload', guardEdits);
  render(<WorkspaceView workspace={workspace} />, element('main'));
  render(<KeepButton workspace={workspace} onKept={onKept} />, element('#keep'));
  render(<StrandedAssets files={arrival.content.files} to="receiver" />, element('#stranded'));
  await workspace.open(await sharedTask(arrival.id, arrival.content));
}
