/** Calls `before` ahead of a built-in method. If it returns false, the method itself is skipped. */
export function intercept<Target extends object>(
  prototype: Target,
  method: string,
  before: (target: Target, args: unknown[]) => unknown,
): void {
  const original = Reflect.get(prototype, method) as (...args: unknown[]) => unknown;
  if (!original) return;
  Reflect.set(prototype, method, function (this: Target, ...args: unknown[]): unknown {
    // A call with too few arguments goes through, so that the browser's own error is thrown.
    const skipped = before(this, args) === false && args.length >= original.length;
    return skipped ? undefined : original.apply(this, args);
  });
}

/** Passes each value that is assigned to a built-in property through `change`. */
export function interceptSetter<Target extends object, Value>(
  prototype: Target,
  property: string,
  change: (target: Target, value: Value) => Value,
): void {
  const original = Object.getOwnPropertyDescriptor(prototype, property);
  Object.defineProperty(prototype, property, {
    ...original,
    set(this: Target, value: Value): void {
      original?.set?.call(this, change(this, value));
    },
  });
}

type Method = (...args: unknown[]) => unknown;

/** Puts `around` in place of a built-in method, if this browser has it. */
export function wrap(
  owner: object | undefined,
  name: string,
  around: (call: Method, args: unknown[], self: never) => unknown,
): void {
  const original = owner && (Reflect.get(owner, name) as Method | undefined);
  if (!original) return;
  Reflect.set(owner, name, function (this: never, ...args: unknown[]): unknown {
    return around((...given) => original.apply(this, given), args, this);
  });
}

/** Passes each value that is read from a built-in property through `change`. */
export function interceptGetter<Target extends object, Value>(
  prototype: Target | undefined,
  property: string,
  change: (target: Target, value: Value) => Value,
): void {
  const original = prototype && Object.getOwnPropertyDescriptor(prototype, property);
  if (!original) return;
  Object.defineProperty(prototype, property, {
    get(this: Target): Value {
      return change(this, original.get?.call(this));
    },
  });
}
