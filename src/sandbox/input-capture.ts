import { keyFor } from '../core/keys';
import type { Input } from '../core/report';
import { CONTROLS, controlInput, FIELDS, indexOfControl } from './controls';

/** Events that are made again from pointer and key input when it is played. */
const DERIVED = [
  ...['mousemove', 'mousedown', 'mouseup', 'dblclick', 'keypress'],
  ...['mouseover', 'mouseout', 'mouseenter', 'mouseleave'],
  ...['pointerover', 'pointerenter', 'pointerleave'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];
const SCROLLING_KEYS = /^(Arrow\w+|Space|Page(Up|Down)|Home|End)$/;

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

type PointerInput = Extract<Input, { pointerId: number }>;
type KeyInput = Extract<Input, { key: string }>;

/** Holds real input back from the program and hands it to `queue`, to be played on a tick. */
export function captureInput(queue: (input: Input) => void): void {
  const on = <Type extends Event>(type: string, handle?: (event: Type) => void): void => {
    const listener = (event: Event): void => {
      if (!event.isTrusted || isOn(event, 'fledge-alert')) return;
      event.stopImmediatePropagation();
      handle?.(event as Type);
    };
    addEventListener(type, listener, true);
  };
  for (const type of DERIVED) on(type);

  const pointer = (type: PointerInput['type']) => (event: PointerEvent) => {
    const { clientX: x, clientY: y, button, buttons, pointerId, pointerType } = event;
    queue({ type, x, y, button, buttons, pointerId, pointerType });
  };
  on('pointermove', pointer('pointermove'));
  on('pointerdown', pointer('pointerdown'));
  on('pointerup', pointer('pointerup'));
  on('pointercancel', pointer('pointerup'));
  on<PointerEvent>('pointerout', (event) => {
    if (!event.relatedTarget) pointer('pointerleave')(event);
  });
  for (const type of ['input', 'change']) on(type, (event) => queue(controlInput(event)));
  on<MouseEvent>('click', (event) => {
    // A link would take the program out of its sandbox.
    if (isOn(event, 'a')) event.preventDefault();
    // A button's click is made again from the pointer, unless it came from the keyboard.
    if (isOn(event, FIELDS) || (isOn(event, 'button') && event.detail === 0))
      queue(controlInput(event));
  });
  on<WheelEvent>('wheel', ({ clientX: x, clientY: y, deltaY }) =>
    queue({ type: 'wheel', x, y, deltaY }),
  );

  const held = new Map<string, KeyInput>();
  for (const type of ['keydown', 'keyup'] as const) {
    on<KeyboardEvent>(type, (event) => {
      const { code, repeat, shiftKey } = event;
      const control = isOn(event, CONTROLS) ? indexOfControl(event.target) : undefined;
      if (SCROLLING_KEYS.test(code) && control === undefined) event.preventDefault();
      // A Korean or Japanese layout reports its own letter, or "Process", for the W key.
      const isLatin = /^[ -~]+$/.test(event.key) && event.keyCode !== 229;
      const { key, keyCode } = isLatin ? event : keyFor(code);
      const input = { type, key, code, keyCode, repeat, shiftKey, control };
      if (type === 'keydown') held.set(code, input);
      else held.delete(code);
      queue(input);
    });
  }
  // A key that is let go after the focus has left would otherwise stay down for ever.
  addEventListener('blur', () => {
    for (const input of held.values()) queue({ ...input, type: 'keyup', repeat: false });
    held.clear();
  });
}
