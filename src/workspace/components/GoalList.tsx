import type { JSX } from 'preact';
import type { TaskGoal } from '../../core/task';
import { helpText } from '../../i18n/help';
import { Html } from '../../ui/components/Html';
import { Icon } from '../../ui/components/Icon';
import { explained } from '../attempt';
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
  const isChecking = workspace.goals.pending.value !== undefined;
  return (
    <section
      class={passed === goals.length ? 'goals complete' : 'goals'}
      aria-label={text.goals}
      aria-busy={isChecking}
      data-outdated={result && result.revision !== workspace.revision.value}
    >
      <header>
        <h3>{text.goals}</h3>
        <span key={isChecking}>
          {isChecking ? text.checking : verdicts && text.summary(passed, goals.length)}
        </span>
      </header>
      <ul>
        {goals.map((goal, index) => {
          const verdict = verdicts?.[index];
          return (
            <li key={goal} class={verdict?.passed ? 'passed' : undefined}>
              <span class="mark">{verdict?.passed && <Icon name="tick" />}</span>
              <Html html={goal.label} />
              <span class="visually-hidden">{verdict?.passed ? text.passed : text.notYet}</span>
              {verdict && explained(verdicts).includes(verdict) && (
                <Html class="seen" html={verdictHtml(verdict, result?.goals?.[index] ?? goal)} />
              )}
            </li>
          );
        })}
      </ul>
      {typeof outcome === 'string' && <p class="seen">{text[outcome]}</p>}
    </section>
  );
}
