import { keyFor } from '../../core/keys';
import { wrap } from '../intercept';
import { installFocus, restoreFocus } from './focus';

const family = (prefix: string, endings: string): string[] =>
  endings.split(' ').map((ending) => prefix + ending);

const TYPES = [
  ...family('pointer', 'over enter down move up cancel out leave'),
  ...family('mouse', 'over enter down move up out leave'),
  ...family('touch', 'start move end cancel'),
  ...family('key', 'down press up'),
  ...family('composition', 'start update end'),
  ...family('', 'click auxclick dblclick contextmenu wheel gotpointercapture lostpointercapture'),
  ...family('', 'beforeinput input change focus blur focusin focusout'),
];

/** Space scrolls on its `keypress`, which would not be fired if its `keydown` were cancelled. */
const SCROLLS = /^(keydown (Arrow|Page|Home|End)|keypress {2}$)/;
const FIELDS = 'input, select, textarea, [contenteditable]';

const { addEventListener: listen } = EventTarget.prototype;

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether its default action would scroll the page round the frame, or leave the sandbox. */
function wouldEscape(event: Event): boolean {
  if (event.type === 'click') return isOn(event, 'a[href]');
  const { type, key, altKey, metaKey } = event as KeyboardEvent;
  return SCROLLS.test(`${type} ${key}`) && !altKey && !metaKey && !isOn(event, FIELDS);
}

/** Cancels an event once the program's listeners have seen it as it came. */
function cancelLast(event: Event): void {
  for (const target of event.composedPath()) {
    const cancel = (): void => {
      if (event.eventPhase && (target === window || event.cancelBubble)) event.preventDefault();
    };
    listen.call(target, event.type, cancel, { once: true });
  }
}

/** A Korean or Japanese layout reports its own letter, or "Process", for the W key. */
function useLatinKey(event: KeyboardEvent): void {
  const isOtherLetter = event.code.startsWith('Key') && /[^ -~]/.test(event.key);
  if (!(isOtherLetter || event.keyCode === 229) || isOn(event, FIELDS)) return;
  const { key, keyCode } = keyFor(event.code);
  const legacy = { value: keyCode };
  Object.defineProperties(event, { key: { value: key }, keyCode: legacy, which: legacy });
}

/** Asks `admit` about each real event before the program sees it, and stops those that it refuses. */
export function captureInput(admit: (event: Event) => boolean): void {
  installFocus();
  // The browser's events inside these calls are the program's own doing, and come again in a replay.
  let depth = 0;
  for (const name of ['click', 'focus', 'blur', 'dispatchEvent']) {
    wrap((name === 'dispatchEvent' ? EventTarget : HTMLElement).prototype, name, (call, args) => {
      depth++;
      try {
        return call(...args);
      } finally {
        depth--;
      }
    });
  }

  // These throw for a pointer that is not really down, as none is in a replay.
  for (const name of ['setPointerCapture', 'releasePointerCapture']) {
    wrap(Element.prototype, name, (call, args) => {
      try {
        call(...args);
      } catch {
        // The recording knows where its events went.
      }
    });
  }

  const capture = (event: Event): void => {
    if (!event.isTrusted) return;
    if (/^key(down|up)/.test(event.type)) useLatinKey(event as KeyboardEvent);
    const goesOn = depth > 0 ? !(event instanceof FocusEvent) : admit(event);
    if (!goesOn) event.stopImmediatePropagation();
    if (event.type === 'focus' && event.target === window && depth === 0) restoreFocus();
    if (!wouldEscape(event)) return;
    if (goesOn) cancelLast(event);
    else event.preventDefault();
  };
  for (const type of TYPES) addEventListener(type, capture, true);
}
