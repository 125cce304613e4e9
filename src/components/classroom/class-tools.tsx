// What every workspace shows of the classroom. It is small, and fetches the rest when wanted.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { presenting } from '../../classroom/presenting';
import { classToolsText } from '../../i18n/class-tools';
import type { Workspace } from '../../workspace/workspace';
import { lazy } from '../lazy';
import '../../styles/presenting.css';

const ShareDialog = lazy(async () => (await import('./ShareDialog')).ShareDialog);

const present = (isOn: boolean): void => {
  presenting.value = isOn;
};

export function ClassTools({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = classToolsText();
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      {presenting.value && (
        <button type="button" class="button quiet" onClick={() => present(false)}>
          {text.stopPresenting}
        </button>
      )}
      <button
        type="button"
        class="button quiet"
        disabled={!workspace.task.value}
        onClick={() => setSharing(true)}
      >
        {text.share}
      </button>
      {isSharing && <ShareDialog workspace={workspace} onClose={() => setSharing(false)} />}
    </>
  );
}

/** An item for the workspace's menu. */
export function PresentingSwitch(): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={presenting.value}
        onChange={({ currentTarget }) => present(currentTarget.checked)}
      />
      {classToolsText().presenting}
    </label>
  );
}
