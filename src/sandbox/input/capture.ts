import { isSaveKey, keyFor, SAVE_MESSAGE } from '../../core/keys';
import { wrap } from '../intercept';
import { cancelLast } from './cancel-last';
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
const MAY_BE_NESTED = /focus|blur|change/;
const FIELDS = 'input, select, textarea, [contenteditable]';

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** A program is given only a copy of Tab, or by cancelling every key it would trap the keyboard. */
const isTab = (event: Event): boolean => (event as KeyboardEvent).key === 'Tab';

/** Whether its default action would scroll the page round the frame, or leave the sandbox. */
function wouldEscape(event: Event): boolean {
  if (event.type === 'click') return isOn(event, 'a[href]');
  const { type, key, altKey, metaKey } = event as KeyboardEvent;
  return SCROLLS.test(`${type} ${key}`) && !altKey && !metaKey && !isOn(event, FIELDS);
}

/** A Korean or Japanese layout reports its own letter, or "Process", for the W key. */
function useLatinKey(event: KeyboardEvent): void {
  const isOtherLetter = event.code.startsWith('Key') && /[^ -~]/.test(event.key);
  if (!(isOtherLetter || event.keyCode === 229) || isOn(event, FIELDS)) return;
  const { key, keyCode } = keyFor(event.code);
  const legacy = { value: keyCode };
  Object.defineProperties(event, { key: { value: key }, keyCode: legacy, which: legacy });
}

/** Gives a function that says whether a call to one of these methods is under way. */
function watchCalls(...methods: [owner: object, name: string][]): () => boolean {
  let depth = 0;
  for (const [owner, name] of methods) {
    wrap(owner, name, (call, args) => {
      depth++;
      try {
        return call(...args);
      } finally {
        depth--;
      }
    });
  }
  return () => depth > 0;
}

export interface Gate {
  /** Says whether a real event may go on to the program. One that `mustWait` can only be copied. */
  admit(event: Event, mustWait: boolean): boolean;
  /** Whether the program's own code is running now. */
  isInProgram(): boolean;
}

/** Shows the gate each real event before the program sees it, and stops those that it refuses. */
export function captureInput(gate: Gate): void {
  installFocus();
  const element = HTMLElement.prototype;
  const isClicking = watchCalls([element, 'click'], [EventTarget.prototype, 'dispatchEvent']);
  const isFocusing = watchCalls([element, 'focus'], [element, 'blur']);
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
    if (event.type === 'keydown' && isSaveKey(event as KeyboardEvent)) {
      event.preventDefault();
      parent.postMessage(SAVE_MESSAGE, '*');
    }
    // The browser fires some events inside a program's calls. A replay has those of a click again,
    // but has no real focus to move or to lose.
    const nested = isFocusing() || (MAY_BE_NESTED.test(event.type) && gate.isInProgram());
    const isOwn = event instanceof FocusEvent ? nested || isClicking() : isClicking();
    const goesOn = isOwn
      ? !(event instanceof FocusEvent)
      : gate.admit(event, nested || isTab(event));
    if (!goesOn) event.stopImmediatePropagation();
    if (event.type === 'focus' && event.target === window && !nested) restoreFocus();
    if (!wouldEscape(event)) return;
    if (goesOn) cancelLast(event);
    else event.preventDefault();
  };
  for (const type of TYPES) addEventListener(type, capture, true);
}
