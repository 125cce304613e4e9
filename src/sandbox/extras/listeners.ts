import { intercept } from '../intercept';

const typesHeard = new WeakMap<EventTarget, Set<unknown>>();

const { addEventListener: listen } = EventTarget.prototype;

/** Adds a listener that goes before the program's, and that `isHeard` does not count. */
export function listenFirst(target: EventTarget, type: string, listener: EventListener): void {
  listen.call(target, type, listener, true);
}

/** From now on, every listener is taken for the program's. */
export function watchListeners(): void {
  intercept(EventTarget.prototype, 'addEventListener', (given, [type]) => {
    const target = given ?? window;
    typesHeard.set(target, (typesHeard.get(target) ?? new Set()).add(type));
  });
}

/** Whether the program has ever listened for this type of event on this target. */
export const isHeard = (target: EventTarget, type: string): boolean =>
  Boolean(typesHeard.get(target)?.has(type) || Reflect.get(target, `on${type}`));

/** The same, for an event that bubbles from `node`. */
export const isHeardAbove = (node: Node | null, type: string): boolean =>
  node ? isHeard(node, type) || isHeardAbove(node.parentNode, type) : isHeard(window, type);

/** Keeps the browser's own events of these types from the program, which is given others. */
export function muteRealEvents(target: EventTarget, types: string[]): void {
  for (const type of types) {
    listenFirst(target, type, (event) => event.isTrusted && event.stopImmediatePropagation());
  }
}

/** A browser refuses to make sound until the frame has been used, as it has once this is called. */
export function onGesture(listener: () => void): void {
  for (const type of ['pointerup', 'keydown']) listenFirst(window, type, listener);
}
