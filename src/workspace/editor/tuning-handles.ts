import type { EditorView, TooltipView } from '@codemirror/view';
import { tuningText } from '../../i18n/tuning';
import { splitColour } from './colours';
import { tunableAtCaret } from './tunables';
import { Gesture, type OnTune } from './tuning-gesture';

const PIXELS_A_STEP = 4;

/** A grip to drag sideways. The keyboard has its own way, so this takes no focus. */
export function numberHandle(view: EditorView, onTune: OnTune): TooltipView {
  const { drag, dragTip } = tuningText();
  const dom = Object.assign(document.createElement('div'), {
    className: 'cm-tuning cm-drag-handle',
    textContent: `◂ ${drag} ▸`,
    title: dragTip,
    ariaHidden: 'true',
  });
  let gesture: Gesture | undefined;
  dom.onpointerdown = (down) => {
    const tunable = tunableAtCaret(view.state);
    if (!tunable || down.button !== 0) return;
    down.preventDefault();
    gesture = new Gesture(view, tunable, onTune);
    dom.setPointerCapture(down.pointerId);
    let [x, steps] = [down.clientX, 0];
    dom.onpointermove = ({ clientX, shiftKey }) => {
      steps += ((clientX - x) / PIXELS_A_STEP) * (shiftKey ? 10 : 1);
      x = clientX;
      gesture?.nudge(Math.round(steps));
    };
  };
  dom.onmousedown = (event) => event.preventDefault();
  dom.onlostpointercapture = () => {
    dom.onpointermove = null;
    gesture?.end();
  };
  return { dom, destroy: () => queueMicrotask(() => gesture?.end()) };
}

export function colourHandle(view: EditorView, onTune: OnTune): TooltipView {
  const { pickColour, pickTip } = tuningText();
  const input = Object.assign(document.createElement('input'), {
    type: 'color',
    ariaLabel: pickColour,
    title: pickTip,
    tabIndex: -1,
  });
  const dom = Object.assign(document.createElement('div'), { className: 'cm-tuning' });
  dom.append(input);
  let picking: { gesture: Gesture; alpha: string } | undefined;
  const end = (): void => {
    picking?.gesture.end();
    picking = undefined;
  };
  const update = (): void => {
    const tunable = tunableAtCaret(view.state);
    if (tunable && !picking) input.value = splitColour(tunable.text).hex;
  };
  input.oninput = () => {
    const tunable = tunableAtCaret(view.state);
    if (tunable?.kind !== 'colour') return;
    picking ??= { gesture: new Gesture(view, tunable, onTune), ...splitColour(tunable.text) };
    picking.gesture.write(input.value + picking.alpha);
  };
  input.onchange = () => {
    end();
    view.focus();
  };
  // The picker sends no change if it closes on the colour that it opened with.
  input.onblur = () => queueMicrotask(end);
  update();
  return { dom, update, destroy: () => queueMicrotask(end) };
}
