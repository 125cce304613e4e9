import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars } from '@codemirror/view';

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
