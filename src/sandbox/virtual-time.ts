import type { Clock } from './clock';

/** Every run starts at this instant, so that a replay sees the same dates. */
const EPOCH = Date.UTC(2026, 0, 1, 10, 10);

/** Replacements for the globals that tell or wait for the time. */
export function timeGlobals(clock: Clock): Record<string, unknown> {
  const timer =
    (name: string, repeats: boolean) =>
    (handler: unknown, delay?: unknown, ...args: unknown[]): number => {
      // Browsers accept `setInterval(step(), 10)` and silently do nothing.
      if (typeof handler !== 'function' && typeof handler !== 'string') {
        throw new TypeError(`${name} needs a function, but was given ${String(handler)}`);
      }
      const callback = typeof handler === 'string' ? new Function(handler) : handler;
      return clock.setTimer(() => callback(...args), delay, repeats);
    };
  const clear = (id: number): void => clock.clearTimer(id);
  const now = (): number => Math.floor(EPOCH + clock.now);

  return {
    setTimeout: timer('setTimeout', false),
    setInterval: timer('setInterval', true),
    clearTimeout: clear,
    clearInterval: clear,
    requestAnimationFrame(callback: (time: number) => void): number {
      if (typeof callback !== 'function') {
        throw new TypeError(`requestAnimationFrame needs a function, but was given ${callback}`);
      }
      return clock.requestFrame(callback);
    },
    cancelAnimationFrame: (id: number): void => clock.cancelFrame(id),
    Date: new Proxy(Date, {
      apply: (RealDate) => new RealDate(now()).toString(),
      construct: (RealDate, args, subclass) =>
        Reflect.construct(RealDate, args.length > 0 ? args : [now()], subclass),
      get: (RealDate, key) => (key === 'now' ? now : Reflect.get(RealDate, key)),
    }),
  };
}
