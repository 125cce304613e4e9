import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import { isColour } from './colours';
import { decimalsOf } from './nudge';

/** A number, with its minus sign, or the inside of a string that names a colour. */
export interface Tunable {
  kind: 'number' | 'colour';
  from: number;
  to: number;
  text: string;
  /** False where a minus sign would not parse, as before `**`. */
  mayBeNegative?: boolean;
}

function tunableOf(state: EditorState, node: SyntaxNode): Tunable | undefined {
  const { name, parent, to } = node;
  if (name === 'String' && parent?.name !== 'ImportDeclaration') {
    const inside = { from: node.from + 1, to: to - 1 };
    const text = state.sliceDoc(inside.from, inside.to);
    return isColour(text) ? { kind: 'colour', ...inside, text } : undefined;
  }
  if (name !== 'Number') return undefined;
  const hasSign =
    parent?.name === 'UnaryExpression' && state.sliceDoc(parent.from, node.from) === '-';
  const from = hasSign ? parent.from : node.from;
  const text = state.sliceDoc(from, to);
  if (decimalsOf(text) === undefined || text.length > 15) return undefined;
  const mayBeNegative =
    state.sliceDoc(from - 1, from) !== '-' && !/^\s*\*\*/.test(state.sliceDoc(to, to + 8));
  return { kind: 'number', from, to, text, mayBeNegative };
}

/** What the caret is in or beside. A selection has none. */
export function tunableAtCaret(state: EditorState): Tunable | undefined {
  const { empty, head } = state.selection.main;
  if (!empty || state.readOnly) return undefined;
  const tree = syntaxTree(state);
  return (
    tunableOf(state, tree.resolveInner(head, -1)) ?? tunableOf(state, tree.resolveInner(head, 1))
  );
}
