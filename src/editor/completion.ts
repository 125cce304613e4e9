import {
  acceptCompletion,
  autocompletion,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import type { Extension } from '@codemirror/state';
import type { Command } from '@codemirror/view';

/** Nothing is selected at first, so Enter starts a new line unless a suggestion was picked. */
export function completion(): Extension {
  return autocompletion({ override: [localCompletionSource], selectOnOpen: false, icons: false });
}

export const acceptFirstCompletion: Command = (view) => {
  if (currentCompletions(view.state).length === 0) return false;
  if (selectedCompletionIndex(view.state) === null) {
    view.dispatch({ effects: setSelectedCompletion(0) });
  }
  return acceptCompletion(view);
};
