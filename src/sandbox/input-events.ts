import type { Input } from '../core/report';
import { controlAt, FIELDS, fireControl } from './controls';
import { fireHover } from './hover';
import { mainCanvas } from './page';

type PointerInput = Extract<Input, { pointerId: number }>;
type KeyInput = Extract<Input, { key: string }>;

const BUBBLING = { bubbles: true, cancelable: true, view: window };
const MOUSE = { pointermove: 'mousemove', pointerdown: 'mousedown', pointerup: 'mouseup' };
const TOUCH = { pointermove: 'touchmove', pointerdown: 'touchstart', pointerup: 'touchend' };
const DOUBLE_CLICK_TICKS = 24;

/** Turns one input, real or scripted, into the events that a browser would fire for it. */
export class InputEvents {
  private readonly touches = new Map<number, object>();
  private lastClickTick = -Infinity;
  private previous?: PointerInput;
  private hovered?: Element;

  constructor() {
    // These throw for a pointer that the browser no longer counts as down.
    Element.prototype.setPointerCapture = () => undefined;
    Element.prototype.releasePointerCapture = () => undefined;
  }

  fire(input: Input, tick: number): void {
    if ('key' in input) this.fireKey(input);
    else if (input.type === 'control') fireControl(input);
    else if (input.type === 'wheel') {
      const { x, y, deltaY } = input;
      targetAt(x, y).dispatchEvent(
        new WheelEvent('wheel', { ...BUBBLING, clientX: x, clientY: y, deltaY }),
      );
    } else this.firePointer(input, tick);
  }

  private fireKey(input: KeyInput): void {
    // A replay has no focus to go by.
    const target = controlAt(input.control) ?? keyTarget();
    const send = (type: string, code: number): boolean => {
      const event = new KeyboardEvent(type, { ...BUBBLING, ...input });
      const legacy = { value: code };
      return target.dispatchEvent(
        Object.defineProperties(event, { keyCode: legacy, which: legacy, charCode: legacy }),
      );
    };
    const types = input.type === 'keydown' && input.key.length === 1;
    if (send(input.type, input.keyCode) && types) send('keypress', input.key.charCodeAt(0));
  }

  private firePointer(input: PointerInput, tick: number): void {
    const { type, x, y } = input;
    const target = targetAt(x, y);
    const init = {
      ...BUBBLING,
      ...input,
      isPrimary: true,
      clientX: x,
      clientY: y,
      movementX: x - (this.previous?.x ?? x),
      movementY: y - (this.previous?.y ?? y),
    };
    this.previous = input;
    const hovered = type === 'pointerleave' ? undefined : target;
    fireHover(this.hovered, hovered, init);
    this.hovered = hovered;
    if (type === 'pointerleave') return;
    const mouse = (name: string): boolean =>
      target.dispatchEvent(new MouseEvent(name, { ...init, button: Math.max(0, input.button) }));

    target.dispatchEvent(new PointerEvent(type, init));
    // A finger also acts as a mouse, so that programs written for one work on a tablet.
    if (input.pointerType === 'touch' && !this.fireTouch(TOUCH[type], input, target)) return;
    mouse(MOUSE[type]);
    if (type !== 'pointerup' || input.button !== 0 || target.closest(FIELDS)) return;
    mouse('click');
    if (tick - this.lastClickTick <= DOUBLE_CLICK_TICKS) mouse('dblclick');
    this.lastClickTick = tick;
  }

  /** Desktop browsers have no `TouchEvent` constructor, so this dresses a plain event as one. */
  private fireTouch(
    name: string,
    { type, x, y, pointerId }: PointerInput,
    target: Element,
  ): boolean {
    const touch = { identifier: pointerId, target, clientX: x, clientY: y, pageX: x, pageY: y };
    if (type === 'pointerup') this.touches.delete(pointerId);
    else this.touches.set(pointerId, touch);
    const touches = [...this.touches.values()];
    const lists = { touches, targetTouches: touches, changedTouches: [touch] };
    return target.dispatchEvent(Object.assign(new Event(name, BUBBLING), lists));
  }
}

/** Keys go to a canvas that could take the focus, whether or not it has been clicked. */
function keyTarget(): Element {
  return document.querySelector('canvas[tabindex]') ?? document.body;
}

/** Goes by boxes and not by hit testing, so a hidden or smaller frame gives the same answer. */
function targetAt(x: number, y: number): Element {
  const under = [...document.body.querySelectorAll('*')].findLast((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInside = x >= left && x < right && y >= top && y < bottom;
    const style = isInside && getComputedStyle(element);
    return style && style.pointerEvents !== 'none' && style.visibility === 'visible';
  });
  return under ?? mainCanvas() ?? document.body;
}
