import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { importText } from '../../i18n/import';
import type { RunController } from '../run/run-controller';
import styles from '../styles/question.css?inline';

/** Asks the question that a program has stopped for, which its sandbox cannot. */
export function RequestView({ controller }: { controller: RunController }): JSX.Element | null {
  const text = importText();
  const request = controller.shown.request.value;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // A program that starts while the learner types must not take the caret.
    if (document.hasFocus() && !document.activeElement?.closest('.editor')) {
      form.current?.reset();
      form.current
        ?.querySelector<HTMLElement>('input, [type="submit"]')
        ?.focus({ preventScroll: true });
    }
  }, [request]);
  if (!request || request.kind === 'reload') return null;

  const submit = (event: Event): void => {
    event.preventDefault();
    controller.answer(form.current?.querySelector('input')?.value ?? '');
  };
  return (
    <form ref={form} class="question" aria-label={text.question} onSubmit={submit}>
      <style>{styles}</style>
      <p role="alert" id="question-text">
        {request.message}
      </p>
      {request.kind === 'prompt' && (
        <input
          class="field"
          aria-label={text.answer}
          aria-describedby="question-text"
          defaultValue={request.preset}
          autocomplete="off"
        />
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => controller.answer(null)}>
          {text.cancel}
        </button>
        <button type="submit" class="button primary">
          {text.ok}
        </button>
      </div>
    </form>
  );
}
