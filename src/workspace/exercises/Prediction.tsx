import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LONGEST_GUESS, type Question } from '../../core/exercise';
import { practiceText } from '../../i18n/practice';
import type { Workspace } from '../workspace';
import { GuessForm } from './GuessForm';
import { Layer } from './Layer';
import { PlaceForm, PlaceOutcome } from './PlaceGuess';

function OutputForm({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = practiceText();
  const typed = useSignal('');
  return (
    <GuessForm onGuess={() => typed.value.trim() && workspace.guess(typed.value.trim())}>
      <label class="printed">
        {text.guessOutput}
        <textarea
          class="field"
          required
          rows={Math.min(6, Math.max(3, typed.value.split('\n').length))}
          maxLength={LONGEST_GUESS}
          spellcheck={false}
          autocapitalize="off"
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </label>
      <Layer parent={workspace.controller.display.stage.element}>
        <p class="not-run-yet">{text.notRunYet}</p>
      </Layer>
    </GuessForm>
  );
}

/** Collects the guess of a Predict exercise, and afterwards shows it. */
export function Prediction({
  workspace,
  question,
}: {
  workspace: Workspace;
  question: Question;
}): JSX.Element {
  const text = practiceText();
  const guess = workspace.draft.value?.work.value.guess;
  const form =
    question.what === 'place' ? (
      <PlaceForm {...{ workspace, question }} />
    ) : (
      <OutputForm workspace={workspace} />
    );
  return (
    <div class="prediction" tabIndex={-1}>
      {guess === undefined ? (
        form
      ) : (
        <div class="made-guess">
          <strong>{text.yourGuess}</strong>
          {question.what === 'place' ? (
            <PlaceOutcome {...{ workspace, question, guess }} />
          ) : (
            <pre translate={false}>{guess}</pre>
          )}
        </div>
      )}
    </div>
  );
}
