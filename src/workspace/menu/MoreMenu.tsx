import { type Signal, useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { classToolsText } from '../../i18n/class-tools';
import { workspaceText } from '../../i18n/workspace';
import { lazyDialog } from '../../ui/components/lazy';
import { Menu } from '../../ui/components/Menu';
import { presenting } from '../presenting';
import type { Workspace } from '../workspace';

type MenuDialog = FunctionComponent<{ workspace: Workspace; onClose(): void }>;

const HistoryDialog = lazyDialog(
  async () => (await import('../components/HistoryDialog')).HistoryDialog,
);

function Switch({ label, isOn }: { label: string; isOn: Signal<boolean> }): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={({ currentTarget }) => {
          isOn.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}

/** The code pane's menu. It comes with the editor, and each item fetches its own code when chosen. */
export function MoreMenu({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = workspaceText();
  const opened = useSignal<MenuDialog | undefined>(undefined);
  const open = (dialog?: MenuDialog) => (): void => {
    opened.value = dialog;
  };
  const Opened = opened.value;
  return (
    <>
      <Menu label={text.more}>
        <Switch label={text.runAsYouType} isOn={workspace.runsAsYouType} />
        <Switch label={classToolsText().presenting} isOn={presenting} />
        <button type="button" onClick={open(HistoryDialog)}>
          {text.history}
        </button>
      </Menu>
      {Opened && <Opened workspace={workspace} onClose={open()} />}
    </>
  );
}
