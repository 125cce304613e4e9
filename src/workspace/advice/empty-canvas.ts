import type { CanvasSize, RecordedFrame, Shape } from '../../core/drawing';
import { type Advice, advise, say, type Words } from './advice';
import { calledName, type Reading } from './reading';

export interface EmptyCanvas {
  advice: Advice;
  /** Nothing that the program drew has ever shown. A ball that has flown off is no mistake. */
  isMistake: boolean;
}

/** Reads a run's frames in order, and tells why the last one shows nothing. */
export class EmptyCanvasProbe {
  private lastShown?: number;
  private background: string;
  private reason?: { words: Words; methods: string[] };

  /** `blankColour` is what shows on screen, and so what a cleared canvas is taken to show. */
  constructor(private readonly blankColour: string) {
    this.background = blankColour;
  }

  see(frame: RecordedFrame, canvas: CanvasSize): void {
    this.background = frame.background ?? (frame.cleared ? this.blankColour : this.background);
    const reasons = frame.shapes.map((shape) => this.whyHidden(shape, canvas));
    const [hidden] = reasons;
    if (reasons.includes(undefined)) {
      this.lastShown = frame.number;
      this.reason = undefined;
    } else if (hidden) this.reason = { words: hidden, methods: [] };
    else if (frame.unpainted > 0) {
      this.reason = { words: say('neverPainted'), methods: ['arc', 'ellipse', 'rect', 'lineTo'] };
    } else if (frame.erased > 0) this.reason = { words: say('erased'), methods: ['clearRect'] };
    else if (frame.cleared && this.lastShown !== undefined) {
      this.reason ??= { words: say('notDrawnAgain', this.lastShown), methods: ['clearRect'] };
    }
  }

  conclude(reading: Reading): EmptyCanvas | undefined {
    const meansToDraw =
      reading.p5Mode !== undefined || reading.files.some(({ text }) => text.includes('getContext'));
    if (!meansToDraw || (!this.reason && this.lastShown !== undefined)) return undefined;
    const { words, methods } = this.reason ?? { words: say('nothingDrawn'), methods: [] };
    const [placed, another] = reading.sources.flatMap((source) =>
      source
        .nodes('CallExpression')
        .filter((call) => methods.includes(calledName(source, call)))
        .map((call) => advise(source, call.firstChild ?? call, words)),
    );
    const isOnePlace = placed && (!another || words.id === 'neverPainted');
    return {
      advice: isOnePlace ? placed : { ...words, severity: 'warning', spans: [] },
      isMistake: this.reason !== undefined && this.lastShown === undefined,
    };
  }

  private whyHidden(shape: Shape, { width, height }: CanvasSize): Words | undefined {
    const edge = shape.stroked ? shape.lineWidth / 2 : 0;
    const isOff =
      shape.right + edge <= 0 ||
      shape.bottom + edge <= 0 ||
      shape.left - edge >= width ||
      shape.top - edge >= height;
    const hasSize = shape.stroked || (shape.right > shape.left && shape.bottom > shape.top);
    if (!hasSize) return say('noSize');
    if (isOff) {
      const where = { x: Math.round(shape.origin.x), y: Math.round(shape.origin.y), width, height };
      const centre =
        shape.kind === 'text'
          ? where
          : { ...where, x: Math.round(shape.x), y: Math.round(shape.y) };
      return this.lastShown === undefined
        ? say('offCanvas', centre)
        : say('leftCanvas', centre, this.lastShown);
    }
    if (shape.alpha === 0 || /^rgba\(.*, 0\)$/.test(shape.colour)) return say('seeThrough');
    const isPlain = shape.kind !== 'image' && !(shape.filled && shape.stroked);
    return isPlain && shape.colour === this.background ? say('sameColour') : undefined;
  }
}
