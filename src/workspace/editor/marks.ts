import { setDiagnostics } from '@codemirror/lint';
import type { EditorState, Extension, TransactionSpec } from '@codemirror/state';
import { EditorView, highlightSpecialChars } from '@codemirror/view';
import type { Advice } from '../advice/advice';
import { sentence } from './help-card';

const MOST_MARKS = 200;

/** Underlines what each piece of advice is about, and shows the advice on hovering. */
export function marking(state: EditorState, advice: Advice[]): TransactionSpec {
  const inText = (offset: number): number => Math.min(offset, state.doc.length);
  const diagnostics = advice.flatMap(({ spans, severity, text }) =>
    spans.slice(0, MOST_MARKS).map(({ from, to }) => ({
      from: inText(from),
      to: inText(to),
      severity,
      message: text,
      renderMessage: () => sentence(text),
    })),
  );
  return setDiagnostics(state, diagnostics);
}

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: 'none',
  backgroundColor: `var(${colour}-soft)`,
  textDecoration: `underline wavy var(${colour}) 1px`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

/** The look of marks, and a dot in place of each character that has no width. */
export const marks: Extension = [
  highlightSpecialChars({ addSpecialChars: /[\u2060\u202a-\u202c\u3164]/ }),
  EditorView.theme({
    '.cm-lintRange-error': underline('--danger'),
    '.cm-lintRange-warning': underline('--warning'),
    '.cm-specialChar': { color: 'var(--danger)' },
    '.cm-diagnostic': { maxWidth: 'min(26rem, 90vw)', padding: '8px 10px', borderLeft: 'none' },
  }),
];
