import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { progressText } from '../../i18n/progress';
import type { Learner } from '../../ui/storage/learner-database';
import {
  addLearner,
  allLearners,
  currentLearner,
  currentName,
  eraseLearner,
  LONGEST_NAME,
  renameLearner,
  switchTo,
} from '../../ui/storage/learners';

function NameForm(props: {
  label: string;
  action: string;
  name?: string;
  onName(name: string): void;
}): JSX.Element {
  const onSubmit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    props.onName(String(new FormData(event.currentTarget).get('name')));
  };
  return (
    <form class="name-form" onSubmit={onSubmit}>
      <label>
        {props.label}
        <input
          class="field"
          name="name"
          required
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          autocomplete="off"
          defaultValue={props.name}
        />
      </label>
      <button type="submit" class="button">
        {props.action}
      </button>
    </form>
  );
}

export function LearnersCard(): JSX.Element {
  const text = progressText();
  const learners = useSignal<Learner[]>([]);
  const fault = useSignal('');
  useEffect(() => {
    void allLearners().then((found) => {
      learners.value = found;
    });
  }, []);

  /** The whole page belongs to one learner, so it is loaded again after a change. */
  const apply = async (change: Promise<unknown>): Promise<void> => {
    const outcome = await change.catch(() => 'refused');
    if (outcome === 'nameTaken' || outcome === 'refused') fault.value = text.faults[outcome];
    else location.reload();
  };

  return (
    <section class="card">
      <h2>{text.learnersHeading}</h2>
      <p class="muted">{text.learnersNote}</p>
      <div class="row">
        {learners.value.map((learner) => (
          <button
            key={learner.id}
            type="button"
            class={learner.id === currentLearner() ? 'button strong' : 'button'}
            aria-pressed={learner.id === currentLearner()}
            onClick={() => apply(Promise.resolve(switchTo(learner)))}
          >
            {learner.name || text.unnamed}
          </button>
        ))}
      </div>
      <div class="name-forms">
        <NameForm
          label={text.yourName}
          action={text.rename}
          name={currentName()}
          onName={(name) => apply(renameLearner(name))}
        />
        <NameForm
          label={text.newName}
          action={text.add}
          onName={(name) => apply(addLearner(name))}
        />
      </div>
      <div role="status">{fault.value && <p class="notice warning">{fault}</p>}</div>
      <button
        type="button"
        class="button danger"
        onClick={() => confirm(text.eraseQuestion) && apply(eraseLearner())}
      >
        {text.erase}
      </button>
    </section>
  );
}
