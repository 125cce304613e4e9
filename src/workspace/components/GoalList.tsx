import type { JSX } from 'preact';
import type { TaskGoal } from '../../core/task';
import { helpText } from '../../i18n/help';
import { Html } from '../../ui/components/Html';
import { Icon } from '../../ui/components/Icon';
import { verdictHtml } from '../verdict-html';
import type { Workspace } from '../workspace';

export function GoalList({
  goals,
  workspace,
}: {
  goals: TaskGoal[];
  workspace: Workspace;
}): JSX.Element {
  const text = helpText();
  const result = workspace.goals.result.value;
  const outcome = result?.verdicts;
  const verdicts = Array.isArray(outcome) ? outcome : undefined;
  const passed = verdicts?.filter((verdict) => verdict.passed).length ?? 0;
  return (
    <section
      class={passed === goals.length ? 'goals complete' : 'goals'}
      aria-label={text.goals}
      aria-busy={workspace.goals.pending.value !== undefined}
      data-outdated={result && result.revision !== workspace.revision.value}
    >
      <header>
        <h3>{text.goals}</h3>
        <span>{verdicts && text.summary(passed, goals.length)}</span>
      </header>
      <ul>
        {goals.map((goal, index) => {
          const verdict = verdicts?.[index];
          return (
            <li key={goal} class={verdict?.passed ? 'passed' : undefined}>
              <span class="mark">{verdict?.passed && <Icon name="tick" />}</span>
              <Html html={goal.label} />
              <span class="state">{verdict?.passed ? text.passed : text.notYet}</span>
              {verdict && !verdict.passed && (
                <Html class="seen" html={verdictHtml(verdict, goal)} />
              )}
            </li>
          );
        })}
      </ul>
      {typeof outcome === 'string' && <p class="seen">{text[outcome]}</p>}
    </section>
  );
}
