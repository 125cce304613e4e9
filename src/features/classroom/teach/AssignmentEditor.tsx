import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../../i18n/language';
import { teachText } from '../../../i18n/teach';
import { Button, Choice, Field, Tick } from '../../../ui/components/controls';
import type { Assignment, OwnTask } from '../../links/format/contents';
import { LONGEST_NOTE, LONGEST_TITLE, MOST_OWN_TASKS } from '../../links/limits';
import { keysOf } from '../assignment';
import type { AssignmentForm } from './assignment-form';
import type { AssignmentStore } from './assignment-store';
import { StepPicker } from './StepPicker';

function TaskFields({
  form,
  task,
  number,
}: {
  form: AssignmentForm;
  task: OwnTask;
  number: number;
}): JSX.Element {
  const text = teachText();
  const bind = (key: 'title' | 'text' | 'starter') => ({
    value: task[key],
    onInput: (value: string) => form.changeTask(task.id, { [key]: value }),
  });
  return (
    <fieldset class="own-task stack">
      <legend>{text.ownTask(number)}</legend>
      <Field label={text.taskTitle} required maxLength={LONGEST_TITLE} {...bind('title')} />
      <Field label={text.taskText} rows={3} maxLength={LONGEST_NOTE} {...bind('text')} />
      <Field label={text.taskStarter} rows={6} isCode {...bind('starter')} />
      <Button look="quiet" onClick={() => form.removeTask(task.id)}>
        {text.removeTask}
      </Button>
    </fieldset>
  );
}

function Details({ form }: { form: AssignmentForm }): JSX.Element {
  const text = teachText();
  const draft = form.draft.value;
  const set = (key: keyof Assignment) => (value: string | boolean) => form.change({ [key]: value });
  return (
    <>
      <Field
        label={text.assignmentTitle}
        maxLength={LONGEST_TITLE}
        value={draft.title}
        onInput={set('title')}
      />
      <Field
        label={text.note}
        rows={3}
        maxLength={LONGEST_NOTE}
        value={draft.note}
        onInput={set('note')}
      />
      <div class="pair">
        <Field label={text.due} type="date" value={draft.due} onInput={set('due')} />
        <Choice
          label={text.language}
          value={draft.language}
          options={Object.entries(LANGUAGE_NAMES)}
          onChange={set('language')}
        />
        <Tick checked={draft.hints} onChange={set('hints')}>
          {text.hints}
        </Tick>
        <Tick checked={draft.solutions} onChange={set('solutions')}>
          {text.solutions}
        </Tick>
      </div>
    </>
  );
}

export function AssignmentEditor({
  assignmentStore,
  onMade,
}: {
  assignmentStore: AssignmentStore;
  onMade(made: Assignment): void;
}): JSX.Element {
  const text = teachText();
  const { form, isChanging } = assignmentStore;
  const draft = form.draft.value;
  const [wasRefused, setRefused] = useState(false);
  const make = async (event: Event): Promise<void> => {
    event.preventDefault();
    setRefused(form.isEmpty);
    if (!form.isEmpty) onMade(await assignmentStore.finish());
  };
  return (
    <form class="assignment-editor" onSubmit={make}>
      <header class="row">
        <h2 tabIndex={-1}>{isChanging ? text.changing : text.newAssignment}</h2>
        {(isChanging || !form.isEmpty) && (
          <Button look="quiet" onClick={() => form.clear()}>
            {text.startAgain}
          </Button>
        )}
      </header>
      <div class="stack">
        <StepPicker form={form} />
      </div>
      <div class="card stack">
        <Details form={form} />
        {draft.tasks.map((task, index) => (
          <TaskFields key={task.id} form={form} task={task} number={index + 1} />
        ))}
        <Button disabled={draft.tasks.length >= MOST_OWN_TASKS} onClick={() => form.addTask()}>
          {text.addTask}
        </Button>
        {isChanging && <small>{text.changingNote}</small>}
        <footer class="row">
          <button type="submit" class="button primary">
            {text.make}
          </button>
          <small role="status" class={wasRefused && form.isEmpty ? 'notice warning' : undefined}>
            {form.isEmpty ? text.nothingChosen : text.total(keysOf(draft).length, form.minutes)}
          </small>
        </footer>
      </div>
    </form>
  );
}
