import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classToolsText } from '../../../i18n/class-tools';
import { lazy } from '../../../ui/components/lazy';
import type { Workspace } from '../../../workspace/workspace';

const ShareDialog = lazy(async () => (await import('./ShareDialog')).ShareDialog);

export function ShareButton({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = classToolsText();
  const [isSharing, setSharing] = useState(false);
  return (
    <>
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
