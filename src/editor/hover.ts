import type { Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { membersOf } from '../explain/members';
import { types } from '../explain/types/client';
import { helpFor } from '../explain/vocabulary';
import { helpCard, helpCardTheme } from './help-card';
import { readProgram } from './program-file';

async function helpAt(view: EditorView, offset: number, side: -1 | 1): Promise<Tooltip | null> {
  const { source, reading } = readProgram(view.state) ?? {};
  const node = source?.tree.resolveInner(offset, side);
  if (!source || !reading || !node || !/(Name|Definition)$/.test(node.name)) return null;

  const before = node.name === 'PropertyName' ? node.parent?.firstChild : undefined;
  const isBrowsers = before || (node.name === 'VariableName' && !reading.resolve(source, node));
  const owner = before ? membersOf(source, before, reading).owner : 'none';
  const isOwn = owner === 'unknown' && reading.properties.has(source.read(node));
  const help = isBrowsers && !isOwn ? helpFor(source.read(node), owner) : undefined;
  const type = source.name.endsWith('.ts')
    ? await types.ask('describe', reading.files, source.name, node.from)
    : undefined;
  if (!help && !type) return null;
  const dom = helpCard({ signature: type?.signature, text: type?.documentation, ...help });
  return { pos: node.from, end: node.to, above: true, create: () => ({ dom }) };
}

/** Help for the name under the pointer or, with F1, at the caret. */
export function hover(): Extension {
  const atCaret = (view: EditorView): boolean => {
    const { head } = view.state.selection.main;
    activateHover(view, head, view.state.wordAt(head)?.to === head ? -1 : 1);
    return true;
  };
  return [
    hoverTooltip(helpAt, { hideOnChange: true }),
    keymap.of([{ key: 'F1', run: atCaret }]),
    // An observer, because the list of suggestions keeps Escape from other keymaps.
    EditorView.domEventObservers({
      keydown: ({ key }, view) => {
        if (key === 'Escape') view.dispatch({ effects: closeHoverTooltips });
      },
    }),
    helpCardTheme,
  ];
}
