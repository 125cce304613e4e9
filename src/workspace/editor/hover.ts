import type { Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { membersOf } from '../advice/members';
import { types } from '../advice/types/client';
import { helpFor } from '../advice/vocabulary';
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
  let keysPressed = 0;
  let found: Tooltip | null = null;
  // CodeMirror drops help that is still on its way at any update, so it is given help that is ready.
  const atCaret = (view: EditorView): boolean => {
    const [asked, { doc, selection }] = [keysPressed, view.state];
    const { head } = selection.main;
    const side = view.state.wordAt(head)?.to === head ? -1 : 1;
    void helpAt(view, head, side).then((help) => {
      const isStill = view.state.doc === doc && view.state.selection.eq(selection);
      if (!help || !isStill || asked !== keysPressed) return;
      found = help;
      activateHover(view, head, side);
      found = null;
    });
    return true;
  };
  return [
    hoverTooltip((...place) => found ?? helpAt(...place), { hideOnChange: true }),
    keymap.of([{ key: 'F1', run: atCaret }]),
    // An observer, because the list of suggestions keeps Escape from other keymaps.
    EditorView.domEventObservers({
      keydown: ({ key }, view) => {
        keysPressed++;
        if (key === 'Escape') view.dispatch({ effects: closeHoverTooltips });
      },
    }),
    helpCardTheme,
  ];
}
