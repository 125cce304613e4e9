import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { importText } from '../../i18n/import';
import { answer, reload } from '../../runtime/requests';
import type { Runner } from '../../runtime/runner';
import '../styles/question.css';

/** Does for a program what its sandbox cannot: asks its question, or starts it again. */
export function RequestView({ runner }: { runner: Runner }): JSX.Element | null {
  const text = importText();
  const request = runner.request.value;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (request?.kind === 'reload') reload(runner, request);
    // A program that starts while the learner types must not take the caret.
    else if (document.hasFocus() && !document.activeElement?.closest('.editor')) {
      form.current?.reset();
      form.current
        ?.querySelector<HTMLElement>('input, [type="submit"]')
        ?.focus({ preventScroll: true });
    }
  }, [request]);
  if (!request || request.kind === 'reload') return null;

  const submit = (event: Event): void => {
    event.preventDefault();
    answer(runner, request, form.current?.querySelector('input')?.value ?? '');
  };
  return (
    <form ref={form} class="question" aria-label={text.question} onSubmit={submit}>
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
        <button type="button" class="button" onClick={() => answer(runner, request, null)}>
          {text.cancel}
        </button>
        <button type="submit" class="button primary">
          {text.ok}
        </button>
      </div>
    </form>
  );
}
