import type { Clock } from './clock';

/** Where a run starts that is given no time, as a check's is not. */
export const FIXED_START = Date.UTC(2026, 0, 1, 10, 10);

/** Replacements for the globals that tell or wait for the time. */
export function timeGlobals(clock: Clock, startedAt: () => number): Record<string, unknown> {
  const timer =
    (name: string, repeats: boolean) =>
    (handler: unknown, delay?: unknown, ...args: unknown[]): number => {
      // Browsers accept `setInterval(step(), 10)` and silently do nothing.
      if (typeof handler !== 'function' && typeof handler !== 'string') {
        throw new TypeError(`${name} needs a function, but was given ${String(handler)}`);
      }
      const callback = typeof handler === 'string' ? new Function(handler) : handler;
      return clock.setTimer(() => callback.apply(globalThis, args), delay, repeats);
    };
  const clear = (id: unknown): void => clock.clearTimer(Number(id));
  const now = (): number => Math.floor(startedAt() + clock.now);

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
    cancelAnimationFrame: (id: unknown): void => clock.cancelFrame(Number(id)),
    Date: new Proxy(Date, {
      apply: (RealDate) => new RealDate(now()).toString(),
      construct: (RealDate, args, subclass) =>
        Reflect.construct(RealDate, args.length > 0 ? args : [now()], subclass),
      get: (RealDate, key) => (key === 'now' ? now : Reflect.get(RealDate, key)),
    }),
  };
}
