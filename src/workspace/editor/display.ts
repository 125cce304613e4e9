import { typescriptLanguage } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tokenClasses } from '../../core/token-classes';
import { editorText } from '../../i18n/editor';
import { theme } from './theme';

/** A file shorter than four buffers is parsed afresh at every key, and most programs are short. */
const LANGUAGE = typescriptLanguage.configure({ bufferLength: 64 });

/** How code looks, whether it is being edited or only read. Any file may hold TypeScript. */
export function display(accessibleName: string): Extension {
  const text = editorText();
  return [
    LANGUAGE,
    syntaxHighlighting(tokenClasses),
    lineNumbers(),
    EditorView.editorAttributes.of({ translate: 'no' }),
    EditorView.contentAttributes.of({ 'aria-label': accessibleName, tabindex: '0' }),
    EditorState.phrases.of({
      Completions: text.completions,
      '$ unchanged lines': text.unchangedLines,
      'Control character': text.hiddenCharacter,
      'Selection deleted': text.selectionDeleted,
    }),
    theme,
  ];
}
