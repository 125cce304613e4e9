/** Gives the program a `localStorage` and a `sessionStorage` that last as long as `items` does. */
export function installStorage(items: Record<string, string>): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      configurable: true,
      value: storageIn(items, `${name}:`),
    });
  }
}

function storageIn(items: Record<string, string>, prefix: string): object {
  const keys = (): string[] =>
    Object.keys(items).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const at = (key: unknown): string => prefix + String(key);
  const methods = {
    getItem: (key: unknown): string | null => items[at(key)] ?? null,
    setItem(key: unknown, value: unknown): void {
      items[at(key)] = String(value);
    },
    removeItem: (key: unknown): void => void delete items[at(key)],
    clear: (): void => keys().forEach(methods.removeItem),
    key: (index: number): string | null => keys()[index] ?? null,
    get length(): number {
      return keys().length;
    },
  };
  return new Proxy(
    {},
    {
      get: (_, key) => (key in methods ? Reflect.get(methods, key) : items[at(key)]),
      set: (_, key, value) => Reflect.set(items, at(key), String(value)),
      has: (_, key) => key in methods || at(key) in items,
      deleteProperty: (_, key) => delete items[at(key)],
      ownKeys: keys,
      getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(items, at(key)),
    },
  );
}
