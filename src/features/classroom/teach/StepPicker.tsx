import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPracticeId } from '../../../core/practice-id';
import { practiceText } from '../../../i18n/practice';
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
    <li class={isPracticeId(lesson.id) ? 'practice' : undefined}>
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
          {lesson.steps.map(({ key, title, label }) => (
            <li key={key}>
              <TickFor form={form} keys={[key]}>
                {title}
                {label && <small class="muted"> {label}</small>}
              </TickFor>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

/** A chapter's exercises together can serve as a test. */
function AllPractice({
  form,
  lessons,
}: Props & { lessons: CatalogueLesson[] }): JSX.Element | null {
  const keys = keysIn(lessons.filter(({ id }) => isPracticeId(id)));
  if (keys.length === 0) return null;
  return (
    <div class="all-practice">
      <TickFor form={form} keys={keys}>
        {practiceText().allExercises(keys.length)}
      </TickFor>
    </div>
  );
}

export function StepPicker({ form }: Props): JSX.Element {
  return (
    <fieldset class="step-picker">
      <legend>{teachText().chooseWork}</legend>
      {form.catalogue.map(({ title, lessons }) => (
        <div key={title} class="chapter">
          {title && (
            <TickFor form={form} keys={keysIn(lessons.filter(({ id }) => !isPracticeId(id)))}>
              {title}
            </TickFor>
          )}
          <AllPractice form={form} lessons={lessons} />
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
