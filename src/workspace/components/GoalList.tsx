import type { JSX } from 'preact';
import type { TaskGoal } from '../../core/task';
import { helpText } from '../../i18n/help';
import { Html } from '../../ui/components/Html';
import { Icon } from '../../ui/components/Icon';
import type { Goals } from '../goals';
import { verdictHtml } from '../verdict-html';

export function GoalList({ goals, state }: { goals: TaskGoal[]; state: Goals }): JSX.Element {
  const text = helpText();
  const outcome = state.verdicts.value;
  const verdicts = Array.isArray(outcome) ? outcome : undefined;
  const passed = verdicts?.filter((verdict) => verdict.passed).length ?? 0;
  return (
    <section
      class={passed === goals.length ? 'goals complete' : 'goals'}
      aria-label={text.goals}
      aria-busy={state.checking.value}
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
      {outcome === 'blocked' && <p class="seen">{text.blocked}</p>}
    </section>
  );
}
