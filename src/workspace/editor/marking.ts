import { setDiagnostics } from '@codemirror/lint';
import type { EditorState, TransactionSpec } from '@codemirror/state';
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
