import { countColumn, type Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';

const OVERHANG = 4;
const DEEPEST = 16;

const AT_DEPTH = Array.from({ length: DEEPEST + 1 }, (_, depth) => {
  const width = depth + OVERHANG;
  const style = `text-indent:-${width}ch;padding-left:calc(${width}ch + 6px)`;
  return Decoration.line({ attributes: { style } });
});

function indents({ state, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const depth = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const decoration = AT_DEPTH[Math.min(depth, DEEPEST)];
    if (decoration) lines.push(decoration.range(from));
    at = to + 1;
  }
  return Decoration.set(lines);
}

/** The rest of a wrapped line stands further in than its start, so that blocks keep their shape. */
export const hangingIndent = ViewPlugin.define(
  (view) => ({
    decorations: indents(view),
    update({ docChanged, viewportChanged }: ViewUpdate): void {
      if (docChanged || viewportChanged) this.decorations = indents(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
