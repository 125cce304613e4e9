import { countColumn, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

const OVERHANG = 4;
const DEEPEST = 20;

function indents({ state, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const depth = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const width = Math.min(depth + OVERHANG, DEEPEST);
    const style = `text-indent:-${width}ch;padding-left:calc(${width}ch + 6px)`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
    at = to + 1;
  }
  return Decoration.set(lines);
}

/** The rest of a wrapped line stands further in than its start, so that blocks keep their shape. */
export const hangingIndent = EditorView.decorations.of(indents);
