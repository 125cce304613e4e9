import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { workspaceText } from '../i18n/workspace';
import type { Workspace } from '../workspace/workspace';
import { CodePane } from './CodePane';
import { OutputPane } from './OutputPane';

/** On a narrow screen the text and the code take turns. The style sheet reads `data-pane`. */
function PaneSwitch(): JSX.Element {
  const text = workspaceText();
  const shown = useSignal<'text' | 'code'>('text');
  return (
    <div class="pane-switch" data-pane={shown.value}>
      {(['text', 'code'] as const).map((pane) => (
        <button
          key={pane}
          type="button"
          aria-pressed={pane === shown.value}
          onClick={() => {
            shown.value = pane;
          }}
        >
          {text[pane]}
        </button>
      ))}
    </div>
  );
}

interface Props {
  workspace: Workspace;
  tools?: ComponentChildren;
}

/** The code and output panes. They go in a `.studio`, after its `.text-pane` if it has one. */
export function WorkspaceView({ workspace, tools }: Props): JSX.Element {
  return (
    <>
      <PaneSwitch />
      <CodePane workspace={workspace} tools={tools} />
      <OutputPane workspace={workspace} />
    </>
  );
}
