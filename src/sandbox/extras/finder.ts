import type { Lookups } from '../../core/extras';

/** How each way of looking something up turns its argument into a selector. */
const FINDERS: Record<string, (query: string) => string> = {
  getElementById: (id) => `#${id}`,
  getElementsByClassName: (name) => `.${name.trim().replace(/\s+/g, '.')}`,
  querySelector: (selector) => selector,
  querySelectorAll: (selector) => selector,
};

/** Gives a bare script the canvas, or the element to hold one, that its own page would have had. */
export function meetLookups(
  { canvases, holders, guesses }: Lookups,
  spare: HTMLCanvasElement | null,
): void {
  const given = new Map<string, Element>();
  let mayGuess = guesses;

  const provide = (query: string, selector: string): Element | undefined => {
    const isHolder = holders.includes(query);
    if (!isHolder && !canvases.includes(query) && !(mayGuess && spare)) return undefined;
    const element = isHolder ? document.createElement('div') : (spare ?? newCanvas());
    if (!isHolder) {
      spare = null;
      mayGuess = false;
    }
    const own =
      selector
        .trim()
        .split(/[\s>]+/)
        .at(-1) ?? '';
    element.id = /#([^.[:]+)/.exec(own)?.[1] ?? element.id;
    for (const [, name = ''] of own.matchAll(/\.([^.#[:]+)/g)) element.classList.add(name);
    if (!element.isConnected) document.body.append(element);
    given.set(selector, element);
    return element;
  };

  for (const { prototype } of [Document, Element]) {
    for (const [method, selectorOf] of Object.entries(FINDERS)) {
      const real = Reflect.get(prototype, method);
      const givesMany = /All$|Elements/.test(method);
      if (!real) continue;
      Reflect.set(prototype, method, function (this: Node, query: string): unknown {
        const found = real.call(this, query);
        // Only a search of the whole page would have found the canvas.
        if (!this.contains(document.body)) return found;
        const first = givesMany ? found[0] : found;
        if (first === spare && canvases.includes(query)) spare = null;
        if (first) return found;
        const selector = selectorOf(String(query));
        const element = given.get(selector) ?? provide(query, selector);
        if (!element) return found;
        return givesMany ? [element] : element;
      });
    }
  }
}

function newCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
}
