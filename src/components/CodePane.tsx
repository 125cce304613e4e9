import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { workspaceText } from '../i18n/workspace';
import { isTouchScreen } from '../site/touch-screen';
import type { Workspace } from '../workspace/workspace';
import { ClassTools, PresentingSwitch } from './classroom/class-tools';
import { EditorHost } from './EditorHost';
import { ExportButton } from './export/ExportButton';
import { FileTabs } from './FileTabs';
import { Icon } from './Icon';
import { lazy } from './lazy';
import { Menu } from './Menu';
import { Notices } from './Notices';
import { Problems } from './Problems';

const SymbolRow = lazy(async () => (await import('./SymbolRow')).SymbolRow);
const HistoryDialog = lazy(async () => (await import('./HistoryDialog')).HistoryDialog);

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
          onClick={() => workspace.run()}
        >
          <Icon name="play" />
          {text.run}
        </button>
        <button type="button" class="button quiet" onClick={() => workspace.reset()}>
          <Icon name="reset" />
          {text.reset}
        </button>
        <span class="spacer" />
        {tools}
        <ClassTools workspace={workspace} />
        <ExportButton workspace={workspace} />
        <Menu label={text.more}>
          <label>
            <input
              type="checkbox"
              checked={workspace.runsAsYouType.value}
              onChange={({ currentTarget }) => workspace.setRunsAsYouType(currentTarget.checked)}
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
