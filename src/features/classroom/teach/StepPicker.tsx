import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { teachText } from '../../../i18n/teach';
import { Tick } from '../../../ui/components/controls';
import { type AssignmentForm, type CatalogueLesson, keysIn } from './assignment-form';

interface Props {
  form: AssignmentForm;
}

function TickFor({
  form,
  keys,
  children,
}: Props & { keys: string[]; children: ComponentChildren }): JSX.Element {
  const chosen = form.chosenOf(keys);
  return (
    <Tick
      checked={chosen === keys.length}
      isMixed={chosen > 0 && chosen < keys.length}
      onChange={(isChosen) => form.choose(keys, isChosen)}
    >
      {children}
    </Tick>
  );
}

function LessonRow({ form, lesson }: Props & { lesson: CatalogueLesson }): JSX.Element {
  const text = teachText();
  const [isOpen, setOpen] = useState(false);
  const keys = keysIn([lesson]);
  const count = text.chosenOf(form.chosenOf(keys), keys.length);
  return (
    <li>
      <TickFor form={form} keys={keys}>
        {lesson.title}
      </TickFor>
      <button
        type="button"
        class="button quiet"
        aria-expanded={isOpen}
        aria-label={`${text.stepsIn(lesson.title)}: ${count}`}
        onClick={() => setOpen(!isOpen)}
      >
        {count}
      </button>
      {isOpen && (
        <ol>
          {lesson.steps.map(({ key, title }) => (
            <li key={key}>
              <TickFor form={form} keys={[key]}>
                {title}
              </TickFor>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

export function StepPicker({ form }: Props): JSX.Element {
  return (
    <fieldset class="step-picker">
      <legend>{teachText().chooseWork}</legend>
      {form.catalogue.map(({ title, lessons }) => (
        <div key={title} class="chapter">
          {title && (
            <TickFor form={form} keys={keysIn(lessons)}>
              {title}
            </TickFor>
          )}
          <ul>
            {lessons.map((lesson) => (
              <LessonRow key={lesson.id} form={form} lesson={lesson} />
            ))}
          </ul>
        </div>
      ))}
    </fieldset>
  );
}
