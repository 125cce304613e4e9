import { charactersIn, LOCAL, MOST_STORED, SESSION } from '../../core/effect-limits';

type OnChange = (key: string, value: string | null) => void;

/** What is behind one `Storage` object. */
class Area {
  readonly items = new Map<string, string>();
  private characters: number;

  constructor(
    readonly prefix: string,
    start: Record<string, string>,
    private readonly onChange?: OnChange,
  ) {
    for (const [key, value] of Object.entries(start)) {
      if (key.startsWith(prefix)) this.items.set(key.slice(prefix.length), value);
    }
    this.characters = charactersIn(this.items);
  }

  /** `null` removes the item. */
  set(key: string, value: string | null): void {
    const sizeWith = (text?: string | null): number =>
      typeof text === 'string' ? key.length + text.length : 0;
    const growth = sizeWith(value) - sizeWith(this.items.get(key));
    if (growth > 0 && this.characters + growth > MOST_STORED) {
      const message = `Setting the value of '${key.slice(0, 99)}' exceeded the quota of ${MOST_STORED} characters.`;
      throw new DOMException(message, 'QuotaExceededError');
    }
    this.characters += growth;
    if (value === null) this.items.delete(key);
    else this.items.set(key, value);
    this.onChange?.(key, value);
  }
}

const areas = new Map<object, Area>();

const METHODS: Record<string, (area: Area, first: unknown, second: unknown) => unknown> = {
  getItem: (area, key) => area.items.get(`${key}`) ?? null,
  setItem: (area, key, value) => area.set(`${key}`, `${value}`),
  removeItem: (area, key) => area.set(`${key}`, null),
  key: (area, index) => [...area.items.keys()][Number(index) >>> 0] ?? null,
  clear(area) {
    for (const key of area.items.keys()) area.set(key, null);
  },
};

/**
 * Gives the program a `localStorage` and a `sessionStorage`, which a sandbox lacks. Their methods
 * are on `Storage.prototype`, since programs add to it. `onChange` hears of `localStorage` only.
 */
export function installStorage(start: Record<string, string>, onChange: OnChange): void {
  for (const [name, method] of Object.entries(METHODS)) {
    Reflect.set(Storage.prototype, name, function (this: object, ...args: unknown[]): unknown {
      if (args.length < method.length - 1) {
        throw new TypeError(
          `Failed to execute '${name}' on 'Storage': ${method.length - 1} arguments required, but only ${args.length} present.`,
        );
      }
      return method(areaOf(this), args[0], args[1]);
    });
  }
  Object.defineProperty(Storage.prototype, 'length', {
    get(this: object): number {
      return areaOf(this).items.size;
    },
  });
  const given = {
    localStorage: new Area(LOCAL, start, onChange),
    sessionStorage: new Area(SESSION, start),
  };
  for (const [name, area] of Object.entries(given)) {
    const storage = withItemsAsProperties(area);
    areas.set(storage, area);
    Object.defineProperty(window, name, { configurable: true, get: () => storage });
  }
}

/** All that both hold now, as the next run would be given it. */
export function storedNow(): Record<string, string> {
  const items = [...areas.values()].flatMap(({ prefix, items }) =>
    [...items].map(([key, value]) => [prefix + key, value]),
  );
  return Object.fromEntries(items);
}

function areaOf(storage: object): Area {
  const area = areas.get(storage);
  if (!area) throw new TypeError('Illegal invocation');
  return area;
}

function withItemsAsProperties(area: Area): object {
  const target: object = Object.create(Storage.prototype);
  // An item never hides a method.
  const item = (key: string | symbol): string | undefined =>
    typeof key === 'string' && !(key in target) ? area.items.get(key) : undefined;
  return new Proxy(target, {
    get: (_, key, storage) => item(key) ?? Reflect.get(target, key, storage),
    has: (_, key) => key in target || item(key) !== undefined,
    set(_, key, value) {
      if (typeof key !== 'string') return Reflect.set(target, key, value);
      area.set(key, `${value}`);
      return true;
    },
    deleteProperty(_, key) {
      if (typeof key === 'string') area.set(key, null);
      return Reflect.deleteProperty(target, key);
    },
    ownKeys: () => [...new Set([...area.items.keys(), ...Reflect.ownKeys(target)])],
    getOwnPropertyDescriptor(_, key) {
      const value = item(key);
      if (value === undefined) return Reflect.getOwnPropertyDescriptor(target, key);
      return { value, writable: true, enumerable: true, configurable: true };
    },
  });
}
