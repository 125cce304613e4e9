import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Signal } from '@preact/signals';

const PAUSE_MS = 2000;

/** Sets `typing` from a keystroke until a pause, a move to another line, or leaving the editor. */
export function trackTyping(typing: Signal<boolean>): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    typing.value = false;
  };
  return [
    EditorView.domEventObservers({ blur: stop }),
    EditorView.updateListener.of(({ transactions, startState, state }) => {
      const lineOf = ({ doc, selection }: typeof state): number =>
        doc.lineAt(selection.main.head).number;
      if (transactions.some((tr) => tr.isUserEvent('input') || tr.isUserEvent('delete'))) {
        typing.value = true;
        clearTimeout(timer);
        timer = setTimeout(stop, PAUSE_MS);
      } else if (lineOf(startState) !== lineOf(state)) stop();
    }),
  ];
}
