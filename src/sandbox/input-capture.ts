import { keyFor } from '../protocol/keys';
import type { Input } from '../protocol/report';

/** Events that are made again from pointer and key input when it is played. */
const DERIVED = [
  ...['mousemove', 'mousedown', 'mouseup', 'click', 'dblclick', 'keypress'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];
const SCROLLING_KEYS = /^(Arrow\w+|Space|Page(Up|Down)|Home|End)$/;
const CONTROLS = 'input, select, textarea, button, label, fledge-alert';

type KeyInput = Extract<Input, { key: string }>;

/** Holds real input back from the program and hands it to `queue`, to be played on a tick. */
export function captureInput(queue: (input: Input) => void): void {
  const on = <Type extends Event>(type: string, handle?: (event: Type) => void): void => {
    const listener = (event: Event): void => {
      const onControl = event.target instanceof Element && event.target.closest(CONTROLS);
      if (!event.isTrusted || onControl) return;
      event.stopImmediatePropagation();
      handle?.(event as Type);
    };
    addEventListener(type, listener, true);
  };
  for (const type of DERIVED) on(type);

  const pointer = (type: 'pointermove' | 'pointerdown' | 'pointerup') => (event: PointerEvent) => {
    const { clientX: x, clientY: y, button, buttons, pointerId, pointerType } = event;
    queue({ type, x, y, button, buttons, pointerId, pointerType });
  };
  on('pointermove', pointer('pointermove'));
  on('pointerdown', pointer('pointerdown'));
  on('pointerup', pointer('pointerup'));
  on('pointercancel', pointer('pointerup'));
  on<WheelEvent>('wheel', ({ clientX: x, clientY: y, deltaY }) =>
    queue({ type: 'wheel', x, y, deltaY }),
  );

  const held = new Map<string, KeyInput>();
  for (const type of ['keydown', 'keyup'] as const) {
    on<KeyboardEvent>(type, (event) => {
      const { code, repeat, shiftKey } = event;
      if (SCROLLING_KEYS.test(code)) event.preventDefault();
      // A Korean or Japanese layout reports its own letter, or "Process", for the W key.
      const isLatin = /^[ -~]+$/.test(event.key) && event.keyCode !== 229;
      const { key, keyCode } = isLatin ? event : keyFor(code);
      const input = { type, key, code, keyCode, repeat, shiftKey };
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
