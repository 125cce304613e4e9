import { LOGGED_PROPERTIES } from '../../core/draw-log-format';
import { mentions, readsCanvas } from '../../core/heuristics';
import { type Program, p5MajorOf } from '../../core/program';
import { NO_PAINT, NO_PAINT_OR_STATE } from './layer';

type Method = (this: CanvasRenderingContext2D, ...args: unknown[]) => void;

const PLAIN = CanvasRenderingContext2D.prototype as unknown as Record<
  'arc' | 'arcTo' | 'ellipse' | 'roundRect' | 'drawImage',
  Method
>;

/** Calls that would throw on a painted canvas throw here too, so that a run ends in the same frame. */
const THROWING: ThisType<CanvasRenderingContext2D> & object = {
  arc(x: number, y: number, radius: number, from: number, to: number) {
    if (radius < 0) PLAIN.arc.call(this, x, y, radius, from, to);
  },
  arcTo(...args: number[]) {
    if (Number(args[4]) < 0) PLAIN.arcTo.apply(this, args);
  },
  ellipse(...args: number[]) {
    if (Number(args[2]) < 0 || Number(args[3]) < 0) PLAIN.ellipse.apply(this, args);
  },
  roundRect(...args: number[]) {
    if (Number(args[4]) < 0) PLAIN.roundRect.apply(this, args);
  },
  drawImage(image: unknown) {
    PLAIN.drawImage.call(this, image, 0, 0, 0, 0);
  },
};

const WITH_STATE = Object.assign(Object.create(NO_PAINT), THROWING);
const WITHOUT_STATE = Object.assign(Object.create(NO_PAINT_OR_STATE), THROWING);

/** The layer that does least and still lets a program do all that it would in sight, if any can. */
export function unpaintedLayer(program: Program): object | undefined {
  const isSketch = p5MajorOf(program) !== undefined;
  const readsPicture = mentions(
    program,
    isSketch ? /\b(get\(|toDataURL|toBlob)/ : /toDataURL|toBlob/,
  );
  if (readsPicture || readsCanvas(program)) return undefined;
  const readsState = new RegExp(`\\.(${LOGGED_PROPERTIES.join('|')})\\b(?!\\s*=[^=])`);
  return isSketch || mentions(program, readsState) ? WITH_STATE : WITHOUT_STATE;
}
