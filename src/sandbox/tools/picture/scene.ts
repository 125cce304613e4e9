// Where a program's canvases are on screen, and what else shows there.

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Scene {
  /** The window that the program's page is shown in. */
  frame: Area;
  canvases: HTMLCanvasElement[];
  /** What holds all the canvases or, if there are none, the whole frame. */
  area: Area;
  /** Set if all that shows in the area is one upright canvas over plain colours. */
  plain?: PlainScene;
}

export interface PlainScene {
  canvas: HTMLCanvasElement;
  /** The colours behind it, the farthest first. */
  backdrop: string[];
  /** Where each other element and text is. */
  neighbours: DOMRect[];
}

/** A page with more parts than this is not searched for any that lie over its canvas. */
const MOST_PARTS = 200;

/** What each of these is on an element that does nothing more than hold a canvas. */
const PLAIN_STYLE = {
  'background-image': /^none$/,
  'backdrop-filter': /^(none)?$/,
  'border-radius': /^0px$/,
  'box-shadow': /^(?!.*inset)/,
  'clip-path': /^none$/,
  filter: /^none$/,
  'mask-image': /^(none)?$/,
  'mix-blend-mode': /^normal$/,
  'object-fit': /^fill$/,
  opacity: /^1$/,
  rotate: /^none$/,
  scale: /^none$/,
  transform: /^none$|^matrix\(1, 0, 0, 1,/,
  'z-index': /^[^-]/,
};

const NO_CONTENT = /^(none|normal)?$/;
const CLEAR = 'rgba(0, 0, 0, 0)';

/** `unused` is left out, for the sake of whatever else is in the page. */
export function sceneIn(size: { width: number; height: number }, unused?: Element | null): Scene {
  const frame = { left: 0, top: 0, ...size };
  const canvases = [...document.querySelectorAll('canvas')].filter(
    (canvas) => canvas !== unused && isShown(canvas) && overlaps(contentOf(canvas), frame),
  );
  const [canvas, another] = canvases;
  if (!canvas) return { frame, canvases, area: frame };
  const area = spanIn(frame, canvases.map(contentOf));
  return { frame, canvases, area, plain: another ? undefined : plainScene(canvas) };
}

/** Gives nothing unless the canvas is upright, over plain colours, and has nothing across it. */
export function plainScene(canvas: HTMLCanvasElement): PlainScene | undefined {
  const area = contentOf(canvas);
  const holders = holdersOf(canvas);
  const parts = [...document.body.querySelectorAll('*')];
  if (parts.length > MOST_PARTS || !holders.every((holder) => isPlain(holder, area))) {
    return undefined;
  }
  const neighbours = [document.body, ...parts].filter(isShown).flatMap((part) => {
    const texts = [...part.childNodes].filter((node) => node.nodeName === '#text').map(boxOfText);
    return holders.includes(part) ? texts : [part.getBoundingClientRect(), ...texts];
  });
  if (neighbours.some((box) => overlaps(box, area))) return undefined;
  return { canvas, backdrop: backdropOf(canvas), neighbours };
}

/** The background colours of a canvas and of all that holds it, the farthest first. */
export function backdropOf(canvas: Element): string[] {
  return holdersOf(canvas).map((holder) => getComputedStyle(holder).backgroundColor);
}

/** A canvas's place without its border and padding, which are not told apart once it is transformed. */
export function contentOf(canvas: HTMLCanvasElement): Area {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  if (Math.abs(width - canvas.offsetWidth) >= 1) return { left, top, width, height };
  const style = getComputedStyle(canvas);
  const edge = (side: string): number =>
    Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) +
    Number.parseFloat(style.getPropertyValue(`padding-${side}`));
  return {
    left: left + edge('left'),
    top: top + edge('top'),
    width: width - edge('left') - edge('right'),
    height: height - edge('top') - edge('bottom'),
  };
}

/** Whether the body's background is the whole page's, as it is when the root has none. */
export function bodyPaintsPage(): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(document.documentElement);
  return backgroundColor === CLEAR && backgroundImage === 'none';
}

function holdersOf(element: Element | null): Element[] {
  return element ? [...holdersOf(element.parentElement), element] : [];
}

function isShown(element: Element): boolean {
  return getComputedStyle(element).visibility === 'visible';
}

function isPlain(holder: Element, area: Area): boolean {
  const style = getComputedStyle(holder);
  const isPage =
    holder === document.documentElement || (holder === document.body && bodyPaintsPage());
  const hasEdges = !isPage && (style.backgroundColor !== CLEAR || style.overflow !== 'visible');
  return (
    Object.entries(PLAIN_STYLE).every(([name, plain]) =>
      plain.test(style.getPropertyValue(name)),
    ) &&
    ['::before', '::after'].every((part) =>
      NO_CONTENT.test(getComputedStyle(holder, part).content),
    ) &&
    (!hasEdges || holds(holder.getBoundingClientRect(), area))
  );
}

function boxOfText(text: Node): DOMRect {
  const range = document.createRange();
  range.selectNode(text);
  return range.getBoundingClientRect();
}

function shared(a: Area, b: Area): { width: number; height: number } {
  return {
    width: Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left),
    height: Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top),
  };
}

function overlaps(a: Area, b: Area): boolean {
  const { width, height } = shared(a, b);
  return Math.min(width, height) > 0.5;
}

function holds(outer: Area, inner: Area): boolean {
  const { width, height } = shared(outer, inner);
  return width > inner.width - 1 && height > inner.height - 1;
}

/** The smallest part of `frame` that holds what shows of `areas`, on whole pixels as browsers paint. */
function spanIn(frame: Area, areas: Area[]): Area {
  const span = (start: 'left' | 'top', length: 'width' | 'height'): [number, number] => {
    const first = Math.max(0, Math.min(...areas.map((each) => each[start])));
    const last = Math.min(
      frame[length],
      Math.max(...areas.map((each) => each[start] + each[length])),
    );
    return [Math.round(first), Math.max(1, Math.round(last - first))];
  };
  const [[left, width], [top, height]] = [span('left', 'width'), span('top', 'height')];
  return { left, top, width, height };
}
