import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { editorText } from '../../i18n/editor';
import { display } from './display';

/** A sign in the margin, so that colour is not the only difference between old and new. */
const sign = (content: string): Record<string, string> => ({
  content: `'${content}'`,
  position: 'absolute',
  left: '4px',
  color: 'var(--muted)',
});

const diffTheme = EditorView.theme({
  '.cm-content .cm-line, .cm-deletedLine': { position: 'relative', paddingLeft: '18px' },
  '&.cm-merge-b .cm-changedLine': { backgroundColor: 'rgb(46 160 67 / 13%)' },
  '&.cm-merge-b .cm-changedLine::before': sign('+'),
  '&.cm-merge-b .cm-changedText': { background: 'rgb(46 160 67 / 16%)' },
  // The colours of code are too pale to read on these stronger tints.
  '.cm-deletedText, .cm-changedText, .cm-changedText span': { color: 'var(--ink)' },
  '.cm-deletedChunk': { backgroundColor: 'var(--danger-soft)', paddingLeft: '0' },
  '.cm-deletedLine::before': sign('−'),
  '.cm-collapsedLines': { color: 'var(--muted)', background: 'var(--panel)' },
});

/** Shows, read-only, how `after` differs from `before`. Returns a function that removes it. */
export function showDiff(parent: HTMLElement, before: string, after: string): () => void {
  const view = new EditorView({
    parent,
    doc: after,
    extensions: [
      diffTheme,
      display(editorText().diffName),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      unifiedMergeView({
        original: before,
        mergeControls: false,
        gutter: false,
        collapseUnchanged: { margin: 3, minSize: 4 },
      }),
    ],
  });
  return () => view.destroy();
}
