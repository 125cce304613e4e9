import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { askText } from '../../i18n/ask';
import { addStyles } from '../../ui/add-styles';
import styles from '../styles/ask-box.css?inline';
import type { Tools } from '../tools/tools';
import { Asker } from './asker';
import { QuestionHistory } from './question-history';

addStyles(styles);

/** Safari ends a composition before it sends the key that ended it, which then has only this code. */
const COMPOSING_KEY = 229;

/** It outlasts the box, which goes whenever Tools is closed. */
const history = new QuestionHistory();

/** The box for questions. Their answers are in the console. */
export function AskBox({ tools }: { tools: Tools }): JSX.Element {
  const text = askText();
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const asker = new Asker(tools.controller);
    tools.console.asker.value = asker;
    return () => {
      asker.dispose();
      tools.console.asker.value = undefined;
    };
  }, [tools]);

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const question = box.current?.value.trim();
    if (!box.current || !question) return;
    box.current.value = '';
    history.add(question);
    void tools.console.asker.peek()?.ask(question);
  };

  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget: input } = event;
    if (event.isComposing || event.keyCode === COMPOSING_KEY) return;
    if (key === 'Enter') onSubmit(event);
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return;
    event.preventDefault();
    input.value = history.move(key === 'ArrowUp' ? 1 : -1, input.value);
  };

  return (
    <form class="ask-box" onSubmit={onSubmit}>
      <input
        ref={box}
        type="text"
        class="field"
        aria-label={text.name}
        placeholder={text.name}
        title={text.tip}
        maxLength={2000}
        enterkeyhint="go"
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        translate={false}
        onKeyDown={onKeyDown}
      />
      <button type="submit" class="button quiet" aria-label={text.send} title={text.send}>
        ↵
      </button>
    </form>
  );
}
