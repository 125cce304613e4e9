import { type JSX, render } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { shareText } from '../../i18n/share';
import { address } from '../../ui/address';
import { Button } from '../../ui/components/controls';
import { element } from '../../ui/page-data';
import { chooseLearner, pageLearner } from '../../ui/storage/page-learner';
import { onReturn } from '../../ui/storage/window-channel';
import { WorkspaceView } from '../../workspace/components/WorkspaceView';
import { storeOf } from '../../workspace/saved-work/browser-store';
import { createWorkspace } from '../../workspace/site-workspace';
import type { Workspace } from '../../workspace/workspace';
import type { Sources } from '../files/import/read';
import { ShareAndExport } from '../files/ShareAndExport';
import { showTrouble } from '../links/components/LinkTrouble';
import { MissingAssets } from '../links/components/MissingAssets';
import { openPageProgram } from '../links/shared-program';
import { addProgram } from './programs';

/** Adds a program to the playground, and makes it the one that opens there. Says if it could. */
async function keepInPlayground(sources: Sources): Promise<boolean> {
  const store = storeOf();
  await addProgram(store, shareText().sharedProgram, sources);
  // The playground is to open as the learner whose page this is.
  return !store.failing.value && chooseLearner(pageLearner());
}

function KeepButton({ workspace, onKept }: { workspace: Workspace; onKept(): void }): JSX.Element {
  const text = shareText();
  const [state, setState] = useState<'keeping' | 'failed'>();
  useEffect(() => onReturn(() => setState(undefined)), []);
  // Twice the same state is one change, so a double click keeps one program.
  useLayoutEffect(() => {
    if (state !== 'keeping') return;
    const assets = workspace.task.value?.assets ?? {};
    void keepInPlayground({ files: workspace.files.value, assets }).then((isKept) =>
      isKept ? onKept() : setState('failed'),
    );
  }, [state]);
  return state === 'failed' ? (
    <span role="alert">{text.keepFailed}</span>
  ) : (
    <Button onClick={() => setState('keeping')}>{text.keep}</Button>
  );
}

export async function startSharedPage(): Promise<void> {
  const opened = await openPageProgram();
  if ('trouble' in opened) return showTrouble(opened.trouble);
  const { program, task, store } = opened;
  if (program.title) {
    element('.header-title h1').textContent = program.title;
    document.title = `${program.title} · Fledge`;
  }

  const workspace = createWorkspace(store);
  const guardEdits = (event: Event): void => {
    if (workspace.draft.value?.work.value.edited) event.preventDefault();
  };
  const onKept = (): void => {
    removeEventListener('beforeunload', guardEdits);
    location.assign(address('playground/'));
  };
  addEventListener('beforeunload', guardEdits);
  onReturn(() => addEventListener('beforeunload', guardEdits));
  render(
    <WorkspaceView workspace={workspace} tools={<ShareAndExport workspace={workspace} />} />,
    element('main'),
  );
  render(<KeepButton workspace={workspace} onKept={onKept} />, element('#keep'));
  render(<MissingAssets carried={program} to="receiver" />, element('#missing'));
  await workspace.open(task);
}
