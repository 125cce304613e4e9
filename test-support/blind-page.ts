const CONTEXT_METHODS = `save restore translate rotate scale setTransform resetTransform beginPath
  closePath moveTo lineTo arcTo ellipse rect roundRect quadraticCurveTo bezierCurveTo fill stroke
  clip fillRect strokeRect clearRect fillText strokeText drawImage putImageData setLineDash`;

const nothing = (): void => undefined;

class BlankImage {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
  }
}

/** A picture or a sound that has always arrived, and is never seen or heard. */
class BlankMedia extends EventTarget {
  readonly complete = true;
  readonly width = 96;
  readonly height = 96;
  readonly pause = nothing;

  constructor(public src = '') {
    super();
  }

  async play(): Promise<void> {}
}

/** As much of a web page as the lessons' programs touch, with a canvas that draws nothing. */
export class BlindPage {
  readonly globals: { window: object } & Record<string, unknown>;
  /** Every `arc` so far, with the fill colour that was set before it. */
  readonly circles: { kind: 'circle'; x: number; y: number; radius: number; colour: string }[] = [];
  readonly logs: string[] = [];
  private readonly events = new EventTarget();
  private pointer = { x: 0, y: 0, buttons: 0 };

  constructor({ keepsCircles = false } = {}) {
    const addEventListener = this.events.addEventListener.bind(this.events);
    const gradient = (): object => ({ addColorStop: nothing });
    const canvas = {
      width: 400,
      height: 400,
      style: {},
      addEventListener,
      setPointerCapture: nothing,
      getBoundingClientRect: () => ({
        left: 0,
        top: 0,
        width: canvas.width,
        height: canvas.height,
      }),
      getContext: (): object => context,
    };
    const context = {
      ...Object.fromEntries(CONTEXT_METHODS.split(/\s+/).map((name) => [name, nothing])),
      canvas,
      fillStyle: '',
      arc: (x: number, y: number, radius: number): void => {
        if (keepsCircles)
          this.circles.push({ kind: 'circle', x, y, radius, colour: context.fillStyle });
      },
      createLinearGradient: gradient,
      createRadialGradient: gradient,
      createImageData: (width: number, height: number) => new BlankImage(width, height),
    };
    this.globals = {
      window: {},
      document: { querySelector: () => canvas, getElementById: () => canvas, addEventListener },
      console: {
        log: (...values: unknown[]) => this.logs.push(values.join(' ')),
        time: nothing,
        timeEnd: nothing,
      },
      ImageData: BlankImage,
      Image: BlankMedia,
      Audio: BlankMedia,
      devicePixelRatio: 1,
      addEventListener,
    };
  }

  point(type: string, x = this.pointer.x, y = this.pointer.y): void {
    const buttons = type === 'pointermove' ? this.pointer.buttons : Number(type === 'pointerdown');
    this.pointer = { x, y, buttons };
    this.fire(type, { offsetX: x, offsetY: y, clientX: x, clientY: y, buttons, pointerId: 1 });
  }

  fire(type: string, fields: object): void {
    this.events.dispatchEvent(Object.assign(new Event(type), fields));
  }
}
