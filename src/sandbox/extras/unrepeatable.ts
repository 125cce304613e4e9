// Notices when a program takes in something that is neither on its clock nor in its recording.
import type { Host } from '../extras-link';
import { interceptGetter, wrap } from '../intercept';
import { isHeard, listenFirst } from './listeners';

const UNRECORDED = `scroll scrollend mousewheel DOMMouseScroll pointerrawupdate toggle close select
  selectionchange copy cut paste dragstart drag dragenter dragover dragleave drop dragend
  gamepadconnected online offline message`.split(/\s+/);
/** Fields whose state is more than a value and a tick. */
const RICH_FIELDS = '[contenteditable], [type=file], select[multiple]';

const canScroll = (box: EventTarget): boolean =>
  box instanceof Element &&
  box !== document.body &&
  (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) &&
  /auto|scroll/.test(getComputedStyle(box).overflow);

export function watchUnrepeatable({ cannotRepeat }: Host): void {
  for (const type of UNRECORDED) {
    const note = (event: Event): void => {
      const isTold = event.isTrusted && event.composedPath().some((each) => isHeard(each, type));
      if (isTold) cannotRepeat(`"${type}"`);
    };
    addEventListener(type, note, true);
  }
  for (const type of ['wheel', 'touchmove']) {
    listenFirst(window, type, (event) => {
      if (event.composedPath().some(canScroll)) cannotRepeat('"scroll"');
    });
  }
  // A finger's events go on to an element that has been removed, and so pass the recording by.
  listenFirst(window, 'touchstart', ({ target }) => {
    const touched = target as Element;
    for (const type of ['touchmove', 'touchend']) {
      listenFirst(touched, type, () => {
        if (!touched.isConnected && isHeard(touched, type)) cannotRepeat(`"${type}"`);
      });
    }
  });
  // The browser opens and closes these by itself.
  listenFirst(window, 'cancel', () => cannotRepeat('<dialog>'));
  listenFirst(window, 'beforetoggle', ({ target }) => {
    if (target instanceof HTMLElement && target.popover) cannotRepeat('popover');
  });
  const noteRichField = ({ target }: Event): void => {
    if (target instanceof Element && target.matches(RICH_FIELDS))
      cannotRepeat(`<${target.localName}>`);
  };
  addEventListener('input', noteRichField, true);

  for (const name of ['ResizeObserver', 'IntersectionObserver']) {
    wrap(Reflect.get(window, name)?.prototype, 'observe', (call, args) => {
      cannotRepeat(name);
      call(...args);
    });
  }
  wrap(Navigator.prototype, 'getGamepads', (call) => {
    const pads = call() as (Gamepad | null)[];
    if (pads.some(Boolean)) cannotRepeat('navigator.getGamepads');
    return pads;
  });
  const now: object | undefined = Reflect.get(window, 'Temporal')?.Now;
  for (const name of Object.getOwnPropertyNames(now ?? {})) {
    wrap(now, name, (call, args) => {
      cannotRepeat('Temporal.Now');
      return call(...args);
    });
  }
  interceptGetter(window.SpeechSynthesis?.prototype, 'speaking', (_, isSpeaking) => {
    cannotRepeat('speechSynthesis.speaking');
    return isSpeaking;
  });
}
