import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { helpText } from '../../i18n/help';
import { Html } from '../../ui/components/Html';
import { lazyDialog } from '../../ui/components/lazy';
import type { Workspace } from '../workspace';
import { GoalList } from './GoalList';

const SolutionDialog = lazyDialog(async () => (await import('./SolutionDialog')).SolutionDialog);

/** The open task's goals, hints and solution. */
export function TaskHelp({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const text = helpText();
  const [task, draft] = [workspace.task.value, workspace.draft.value];
  const solutionShownFor = useSignal<object | undefined>(undefined);
  const end = useRef<HTMLDivElement>(null);
  const asked = useSignal(0);
  useEffect(() => {
    if (asked.value > 0) end.current?.scrollIntoView({ block: 'nearest' });
  }, [asked.value]);
  if (!task) return null;

  const { goals = [], hints = [], solution } = task;
  const hintsOpened = draft?.work.value.hintsOpened ?? 0;
  const openHint = (): void => {
    void draft?.note({ hintsOpened: Math.min(hintsOpened + 1, hints.length) });
    asked.value++;
  };
  const check = async (): Promise<void> => {
    asked.value++;
    await workspace.check();
    asked.value++;
  };
  const showSolution = (on: boolean) => (): void => {
    solutionShownFor.value = on ? draft : undefined;
    if (on) void draft?.note({ solutionOpened: true });
  };

  return (
    <div key={task.key} class="task-help">
      {goals.length > 0 && <GoalList goals={goals} workspace={workspace} />}
      <div aria-live="polite">
        {hints.slice(0, hintsOpened).map((hint, index) => (
          <div key={hint} class="hint">
            <h3>{text.hintNumber(index + 1, hints.length)}</h3>
            <Html html={hint} />
          </div>
        ))}
      </div>
      <div ref={end} />
      <div class="help-buttons" inert={!draft}>
        {goals.length > 0 && (
          <button type="button" class="button strong" onClick={check}>
            {text.check}
          </button>
        )}
        {hints.length > 0 && (
          <button
            type="button"
            class="button"
            aria-disabled={hintsOpened >= hints.length}
            onClick={openHint}
          >
            {text.hint}
          </button>
        )}
        {solution && (
          <button type="button" class="button" onClick={showSolution(true)}>
            {text.solution}
          </button>
        )}
        {workspace.goals.pending.value && <span class="muted">{text.checking}</span>}
      </div>
      {solution && draft && solutionShownFor.value === draft && (
        <SolutionDialog
          workspace={workspace}
          task={task}
          solution={solution}
          onClose={showSolution(false)}
        />
      )}
    </div>
  );
}
