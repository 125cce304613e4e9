import { type Extension, Prec, StateField } from '@codemirror/state';
import { EditorView, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import { tunableAtCaret } from './tunables';
import { fromGesture, Gesture, type OnTune } from './tuning-gesture';
import { colourHandle, numberHandle } from './tuning-handles';

const look = EditorView.theme({
  '.cm-tooltip.cm-drag-handle': {
    padding: '3px 9px',
    color: 'var(--on-accent)',
    backgroundColor: 'var(--accent)',
    border: '0',
    font: '600 12px/18px var(--sans)',
    whiteSpace: 'nowrap',
    cursor: 'ew-resize',
    touchAction: 'none',
    userSelect: 'none',
  },
  '.cm-tuning input': {
    display: 'block',
    width: '40px',
    height: '28px',
    padding: '0 2px',
    border: '0',
    background: 'none',
    cursor: 'pointer',
  },
  '&:not(:focus-within) .cm-drag-handle': { display: 'none' },
});

/**
 * Lets the number at the caret be dragged, and the colour there be picked. The handle floats above
 * the text and adds nothing to it, so selecting and input methods work as they always do.
 */
export function tuning(onTune: OnTune): Extension {
  const handles = {
    number: (view: EditorView) => numberHandle(view, onTune),
    colour: (view: EditorView) => colourHandle(view, onTune),
  };
  const handle = StateField.define<Tooltip | null>({
    create: () => null,
    update(tooltip, tr) {
      if (tr.annotation(fromGesture)) return tooltip;
      // Someone who is typing a number has no use for a handle.
      if (tr.docChanged) return null;
      if (!tr.selection) return tooltip;
      const tunable = tr.isUserEvent('select') ? tunableAtCaret(tr.state) : undefined;
      return tunable ? { pos: tunable.from, above: true, create: handles[tunable.kind] } : null;
    },
    provide: (field) => showTooltip.from(field),
  });
  return [handle, tuningKeys(onTune), look];
}

function tuningKeys(onTune: OnTune): Extension {
  let held: { gesture: Gesture; steps: number } | undefined;
  const nudge = (steps: number) => (view: EditorView) => {
    const tunable = tunableAtCaret(view.state);
    if (tunable?.kind === 'colour') return openPicker(view);
    if (!tunable) return false;
    held ??= { gesture: new Gesture(view, tunable, onTune), steps: 0 };
    held.steps += steps;
    held.gesture.nudge(held.steps);
    return true;
  };
  const letGo = (): void => {
    held?.gesture.end();
    held = undefined;
  };
  return Prec.high([
    keymap.of([
      { key: 'Alt-ArrowUp', run: nudge(1), shift: nudge(10) },
      { key: 'Alt-ArrowDown', run: nudge(-1), shift: nudge(-10) },
    ]),
    EditorView.domEventObservers({
      keyup: letGo,
      mousedown: letGo,
      blur: () => queueMicrotask(letGo),
    }),
  ]);
}

function openPicker(view: EditorView): boolean {
  view.dispatch({ selection: view.state.selection, userEvent: 'select' });
  // The picker opens beside its input, which has its place only once the view has measured.
  requestAnimationFrame(() => {
    const input = view.dom.querySelector<HTMLInputElement>('.cm-tuning input');
    input?.focus();
    input?.click();
  });
  return true;
}
