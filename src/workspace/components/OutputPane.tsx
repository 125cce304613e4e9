import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import type { Runner } from '../../runtime/runner';
import { Icon } from '../../ui/components/Icon';
import { lazy } from '../../ui/components/lazy';
import type { Workspace } from '../workspace';
import { ConsoleView } from './ConsoleView';
import { StageView } from './StageView';

const TimeBar = lazy(async () => (await import('../tools/components/TimeBar')).TimeBar);
const ToolPanel = lazy(async () => (await import('../tools/components/ToolPanel')).ToolPanel);

function FrameCost({ runner }: { runner: Runner }): JSX.Element {
  const ms = runner.frameCost.value ?? 0;
  return (
    <label class="frame-cost">
      <meter min={0} max={50} low={12} high={1000 / 60} optimum={0} value={ms} />
      {workspaceText().frameCost(ms.toFixed(1))}
    </label>
  );
}

export function OutputPane({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = workspaceText();
  const { runner } = workspace;
  const tools = workspace.tools.value;
  const enlarged = useSignal(false);
  const label = enlarged.value ? text.shrink : text.enlarge;
  return (
    <section
      class={enlarged.value ? 'output-pane enlarged' : 'output-pane'}
      aria-label={text.output}
    >
      <div class="screen">
        <StageView runner={runner} />
        {runner.stale.value && <p class="badge">{text.stale}</p>}
      </div>
      <div class="toolbar">
        {tools && <TimeBar tools={tools} />}
        <span class="spacer" />
        <button
          type="button"
          class="button quiet"
          aria-label={label}
          title={label}
          onClick={() => {
            enlarged.value = !enlarged.value;
          }}
        >
          <Icon name={enlarged.value ? 'shrink' : 'enlarge'} />
        </button>
      </div>
      <div class="output-extras">
        {workspace.task.value?.meter && <FrameCost runner={runner} />}
        {tools?.isPanelOpen.value && <ToolPanel tools={tools} />}
      </div>
      <ConsoleView log={runner.console} />
    </section>
  );
}
