import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import { Icon } from '../../ui/components/Icon';
import { lazy, lazyDialog } from '../../ui/components/lazy';
import { Menu } from '../../ui/components/Menu';
import { isTouchScreen } from '../../ui/touch-screen';
import type { Workspace } from '../workspace';
import { EditorHost } from './EditorHost';
import { FileTabs } from './FileTabs';
import { Notices } from './Notices';
import { PresentingSwitch, StopPresenting } from './Presenting';
import { Problems } from './Problems';

const SymbolRow = lazy(async () => (await import('./SymbolRow')).SymbolRow);
const HistoryDialog = lazyDialog(async () => (await import('./HistoryDialog')).HistoryDialog);

interface Props {
  workspace: Workspace;
  /** More buttons for the toolbar. */
  tools?: ComponentChildren;
}

export function CodePane({ workspace, tools }: Props): JSX.Element {
  const text = workspaceText();
  const editor = workspace.editor.value;
  const showsHistory = useSignal(false);
  const showHistory = (on: boolean) => (): void => {
    showsHistory.value = on;
  };
  return (
    <section class="code-pane" aria-label={text.code}>
      <div class="toolbar">
        <button
          type="button"
          class="button primary"
          title={text.runKeys}
          disabled={!workspace.draft.value || workspace.awaitsGuess.value}
          onClick={() => workspace.run()}
        >
          <Icon name="play" />
          {text.run}
        </button>
        <button
          type="button"
          class="button quiet"
          disabled={!workspace.draft.value || workspace.awaitsGuess.value}
          onClick={() => workspace.reset()}
        >
          <Icon name="reset" />
          {text.reset}
        </button>
        <span class="spacer" />
        <StopPresenting />
        {tools}
        <Menu label={text.more}>
          <label>
            <input
              type="checkbox"
              checked={workspace.runsAsYouType.value}
              onChange={({ currentTarget }) => {
                workspace.runsAsYouType.value = currentTarget.checked;
              }}
            />
            {text.runAsYouType}
          </label>
          <PresentingSwitch />
          <button type="button" onClick={showHistory(true)}>
            {text.history}
          </button>
        </Menu>
      </div>
      <FileTabs workspace={workspace} />
      <EditorHost workspace={workspace} />
      <Notices workspace={workspace} />
      <Problems workspace={workspace} />
      {editor && isTouchScreen.value && <SymbolRow editor={editor} />}
      {showsHistory.value && <HistoryDialog workspace={workspace} onClose={showHistory(false)} />}
    </section>
  );
}
