import { plainScene } from './scene';

/** Tells, cheaply enough for every frame, how a page looks apart from its canvas's pixels. */
export class Surroundings {
  private readonly observer = new MutationObserver(() => {
    this.known = undefined;
  });
  private known?: { description?: string; fields: HTMLInputElement[] };

  constructor() {
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    this.observer.observe(document, everything);
  }

  /** The same text for the same look, or nothing if the canvas is not all that shows in its place. */
  describe(canvas: HTMLCanvasElement | null): string | undefined {
    if (this.observer.takeRecords().length > 0) this.known = undefined;
    this.known ??= {
      description: descriptionOf(canvas),
      fields: [...document.querySelectorAll<HTMLInputElement>('input, select, textarea')],
    };
    const { description, fields } = this.known;
    // Animations and fields change without a mutation.
    if (!description || document.getAnimations().length > 0) return undefined;
    return description + fields.map(({ value, checked }) => `${value} ${checked}`).join();
  }
}

function descriptionOf(canvas: HTMLCanvasElement | null): string | undefined {
  const scene = canvas && !hasShownSibling(canvas) && plainScene(canvas);
  if (!scene) return undefined;
  const boxes = [canvas.getBoundingClientRect(), ...scene.neighbours].map(
    ({ x, y, width, height }) => [x, y, width, height].join(),
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only text that shows counts, and not that of scripts
  return [...scene.backdrop, ...boxes, document.body.innerText].join();
}

function hasShownSibling(canvas: HTMLCanvasElement): boolean {
  return [...document.querySelectorAll('canvas')].some(
    (other) => other !== canvas && other.offsetWidth > 0,
  );
}
