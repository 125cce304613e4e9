import type { ComponentChildren, JSX } from 'preact';
import { practiceText } from '../../i18n/practice';

export function GuessForm(props: { onGuess(): void; children: ComponentChildren }): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    // The form is about to go, and the keyboard must not lose its place.
    event.currentTarget.closest<HTMLElement>('.prediction')?.focus({ preventScroll: true });
    props.onGuess();
  };
  return (
    <form class="guess-form" onSubmit={submit}>
      {props.children}
      <button type="submit" class="button primary">
        {practiceText().makeGuess}
      </button>
    </form>
  );
}
