// The focus as a program sees it. A replay has no real focus, and a program that starts while the
// learner types must not take the caret, so this follows the input and the program's own calls.
import { interceptGetter, wrap } from '../intercept';
import type { Arrival } from './event-record';

const reallyHasFocus = document.hasFocus.bind(document);
const { focus: reallyFocus } = HTMLElement.prototype;
const realActive = Object.getOwnPropertyDescriptor(Document.prototype, 'activeElement');
let focused: HTMLElement | undefined;
let hasFocus = false;

const focusedElement = (): HTMLElement | undefined => (focused?.isConnected ? focused : undefined);

/** Where keys go when the frame is given the focus. */
const keyTarget = (): HTMLElement =>
  focusedElement() ?? document.querySelector('canvas[tabindex]') ?? document.body;

/** The element that really has the focus, or `false` if the frame cannot tell. */
export const realFocusAt = ({ target }: Event): HTMLElement | false =>
  target !== window && reallyHasFocus() && realActive?.get?.call(document);

export function noteFocus({ event, target, focus }: Arrival): void {
  if (focus) focused = focus === document.body ? undefined : focus;
  if (target === window) hasFocus = event.type === 'focus';
}

/** For when the frame has just been given the focus, and nothing in it has. */
export function restoreFocus(): void {
  if (!document.querySelector(':focus')) reallyFocus.call(keyTarget(), { preventScroll: true });
}

export function installFocus(): void {
  interceptGetter(Document.prototype, 'activeElement', () => focusedElement() ?? document.body);
  document.hasFocus = () => hasFocus;
  window.focus = () => undefined;
  wrap(HTMLElement.prototype, 'focus', (call, _, element: HTMLElement) => {
    const takesFocus = element.tabIndex >= 0 || element.matches('[tabindex], [contenteditable]');
    if (!takesFocus || element.matches(':disabled') || !element.getClientRects().length) return;
    if (reallyHasFocus()) call({ preventScroll: true });
    moveFocus(element);
  });
  wrap(HTMLElement.prototype, 'blur', (call, _, element: HTMLElement) => {
    call();
    if (element === focusedElement()) moveFocus(undefined);
  });
}

function moveFocus(to: HTMLElement | undefined): void {
  const from = focusedElement();
  if (from === to) return;
  const tell = (target: Element | undefined, types: string[], relatedTarget?: Element): void => {
    for (const type of types) {
      const init = { bubbles: type !== types[0], composed: true, view: window, relatedTarget };
      target?.dispatchEvent(new FocusEvent(type, init));
    }
  };
  focused = undefined;
  tell(from, ['blur', 'focusout'], to);
  focused = to;
  tell(to, ['focus', 'focusin'], from);
}
