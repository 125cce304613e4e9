import type { Point } from '../../core/drawing';
import type { ScriptedPointer as Input } from '../../core/scripted-input';
import type { Clock } from '../clock';
import { mainCanvas } from '../page';
import { commonAncestor, elementAt, fireHover } from './hover';

const BUBBLING = { bubbles: true, cancelable: true, composed: true, view: window };
const DOUBLE_CLICK_MS = 400;
/** A finger that strays further than this is no tap, and two clicks this far apart are not a pair. */
const SLOP = 15;
const TOUCH = { pointerdown: 'touchstart', pointermove: 'touchmove', pointerup: 'touchend' };

interface Press extends Point {
  target: Element;
  /** False once the program has cancelled what mouse events are made from. */
  hasMouseEvents: boolean;
  isTap: boolean;
}

const isNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= SLOP;

/** Fires the events that a browser would for the mouse or finger that a check moves. */
export class ScriptedPointer {
  private at?: Point;
  private init: PointerEventInit & { clientX?: number; clientY?: number } = {};
  private press?: Press;
  private readonly hovered: { pointer?: Element; mouse?: Element } = {};
  private lastClick?: Point & { time: number; count: number };

  constructor(private readonly clock: Clock) {}

  fire({ type, pointerType, ...onCanvas }: Input): void {
    const { left = 0, top = 0 } = mainCanvas()?.getBoundingClientRect() ?? {};
    const at = { x: onCanvas.x + left, y: onCanvas.y + top };
    const isDown = type === 'pointerdown' || (type === 'pointermove' && this.press !== undefined);
    const from = type === 'pointermove' ? (this.at ?? at) : at;
    this.at = at;
    this.init = {
      ...BUBBLING,
      pointerType,
      pointerId: pointerType === 'touch' ? 2 : 1,
      isPrimary: true,
      clientX: at.x,
      clientY: at.y,
      movementX: at.x - from.x,
      movementY: at.y - from.y,
      buttons: Number(isDown),
      pressure: isDown ? 0.5 : 0,
    };
    if (pointerType === 'touch') this.touch(type, at);
    else this.mouse(type, at);
    if (type === 'pointerup') this.press = undefined;
  }

  private mouse(type: Input['type'], at: Point): void {
    const target = elementAt(at.x, at.y);
    this.hover('pointer', target);
    this.hover('mouse', target);
    const goesOn = this.sendPointer(type, target);
    if (type === 'pointerdown') this.press = { ...at, target, hasMouseEvents: goesOn, isTap: true };
    const { press } = this;
    if (press?.hasMouseEvents !== false) this.sendMouse(type.replace('pointer', 'mouse'), target);
    if (type === 'pointerup' && press) this.click(commonAncestor(press.target, target), at);
  }

  /** A finger's events all go to where it came down, and only a tap acts as a mouse. */
  private touch(type: Input['type'], at: Point): void {
    const target = this.press?.target ?? elementAt(at.x, at.y);
    this.hover('pointer', target);
    const goesOn = this.sendPointer(type, target);
    this.press ??= { ...at, target, hasMouseEvents: goesOn, isTap: true };
    const { press } = this;
    if (type === 'pointerup') this.hover('pointer', undefined);
    const isCancelled = !sendTouch(TOUCH[type], target, at);
    if (isCancelled || !isNear(press, at)) press.isTap = false;
    if (type !== 'pointerup' || !press.isTap) return;
    this.hover('mouse', target);
    if (press.hasMouseEvents) {
      for (const name of ['mousemove', 'mousedown', 'mouseup']) this.sendMouse(name, target);
    }
    this.click(target, at);
  }

  private hover(kind: 'pointer' | 'mouse', to: Element | undefined): void {
    fireHover(kind, this.hovered[kind], to, this.init);
    this.hovered[kind] = to;
  }

  private sendPointer(type: Input['type'], target: Element): boolean {
    const button = type === 'pointermove' ? -1 : 0;
    return target.dispatchEvent(new PointerEvent(type, { ...this.init, button }));
  }

  private sendMouse(type: string, target: Element): void {
    const buttons = type === 'mousedown' ? 1 : this.init.buttons;
    const goesOn = target.dispatchEvent(new MouseEvent(type, { ...this.init, buttons }));
    if (type !== 'mousedown' || !goesOn) return;
    const focusable = target.closest<HTMLElement>('button, input, select, textarea, [tabindex]');
    if (focusable) focusable.focus();
    else (document.activeElement as HTMLElement | null)?.blur();
  }

  private click(target: Element, at: Point): void {
    const { lastClick: last, clock, init } = this;
    const isAgain = last && clock.now - last.time <= DOUBLE_CLICK_MS && isNear(last, at);
    const count = isAgain ? last.count + 1 : 1;
    this.lastClick = { ...at, time: clock.now, count };
    target.dispatchEvent(new PointerEvent('click', { ...init, detail: count }));
    if (count === 2) target.dispatchEvent(new MouseEvent('dblclick', { ...init, detail: count }));
  }
}

/** Desktop browsers have no `TouchEvent` constructor, so this dresses a plain event as one. */
function sendTouch(type: string, target: Element, { x, y }: Point): boolean {
  const touch = { identifier: 0, target, clientX: x, clientY: y, pageX: x, pageY: y };
  const touches = type === 'touchend' ? [] : [touch];
  const lists = { touches, targetTouches: touches, changedTouches: [touch] };
  return target.dispatchEvent(Object.assign(new Event(type, BUBBLING), lists));
}
