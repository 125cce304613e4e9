import type { Described } from '../../core/draw-log-format';
import type { Point } from '../../core/drawing';
import type { DrawLog, Viewpoint } from '../../core/look';
import { readDrawLog } from '../../core/read-draw-log';

const MOST_PROBES = 24;
/** An entity may be drawn by its corner, or before it has moved. In pixels. */
const REACH = 16;
/** Shapes are drawn round their own origin, so an entity this close to 0, 0 proves nothing. */
const NEAR_ORIGIN = 32;
/** Parts that ride on a body may outnumber the entities that are drawn where they say they are. */
const BIAS_TO_UNMOVED = 3;
const UNMOVED: Viewpoint = [1, 0, 0, 1, 0, 0];

/** Where `x` is among the arguments of the calls that say where something goes. */
const X_AT: Record<string, number> = {
  translate: 0,
  moveTo: 0,
  lineTo: 0,
  arc: 0,
  ellipse: 0,
  rect: 0,
  roundRect: 0,
  fillRect: 0,
  strokeRect: 0,
  fillText: 1,
  drawImage: 1,
};

type Visit = (x: number, y: number, matrix: DOMMatrix) => void;

/**
 * The transform under which a frame drew its entities, found by looking for their positions among
 * its calls. `onScreen` goes from the canvas's own pixels to the page's.
 */
export function viewpointOf(
  drawLog: DrawLog,
  entities: Point[],
  onScreen: DOMMatrix,
): Viewpoint | undefined {
  const every = Math.ceil(entities.length / MOST_PROBES);
  const probes = entities
    .filter((_, index) => index % every === 0)
    .map(({ x, y }) => ({ x, y, gap: REACH, matrix: undefined as DOMMatrix | undefined }));
  visitPlaces(drawLog, onScreen, (x, y, matrix) => {
    const scale = Math.hypot(matrix.a, matrix.b);
    for (const probe of probes) {
      const gap = (Math.abs(probe.x - x) + Math.abs(probe.y - y)) * scale;
      if (gap < probe.gap && Math.hypot(probe.x, probe.y) * scale > NEAR_ORIGIN) {
        Object.assign(probe, { gap, matrix });
      }
    }
  });

  const found = probes.flatMap(({ matrix: m }): Viewpoint[] =>
    m ? [[m.a, m.b, m.c, m.d, m.e, m.f]] : [],
  );
  const support = (viewpoint: Viewpoint): number =>
    found.filter((other) => areAlike(viewpoint, other)).length *
    (areAlike(viewpoint, UNMOVED) ? BIAS_TO_UNMOVED : 1);
  return found
    .filter((each) => each.every(Number.isFinite))
    .sort((a, b) => support(b) - support(a))[0];
}

function areAlike(a: Viewpoint, b: Viewpoint): boolean {
  return a.every((value, index) => Math.abs(value - (b[index] ?? 0)) < 0.01);
}

function visitPlaces(drawLog: DrawLog, onScreen: DOMMatrix, visit: Visit): void {
  let matrix = onScreen;
  const saved: DOMMatrix[] = [];
  const visitCall = (operation: string, args: unknown[]): void => {
    const at = X_AT[operation];
    if (at !== undefined) visit(Number(args[at]), Number(args[at + 1]), matrix);
  };
  readDrawLog(drawLog, (operation, args) => {
    visitCall(operation, args);
    const [first] = args as (Described | undefined)[];
    if (first instanceof Object && 'path' in first)
      for (const call of first.path) visitCall(...call);
    else if (operation === 'save') saved.push(matrix);
    else if (operation === 'restore') matrix = saved.pop() ?? matrix;
    // A canvas passes over a transform that has NaN in it.
    else if (!args.some(isNotFinite)) matrix = transformed(matrix, operation, args, onScreen);
  });
}

const isNotFinite = (arg: unknown): boolean => typeof arg === 'number' && !Number.isFinite(arg);

function transformed(
  matrix: DOMMatrix,
  operation: string,
  args: unknown[],
  onScreen: DOMMatrix,
): DOMMatrix {
  const [x = 0, y = 0] = args as number[];
  const given = (): DOMMatrix =>
    args.length >= 6
      ? new DOMMatrix(args.slice(0, 6) as number[])
      : DOMMatrix.fromMatrix(args[0] as DOMMatrixInit);
  switch (operation) {
    case 'translate':
      return matrix.translate(x, y);
    case 'scale':
      return matrix.scale(x, y);
    case 'rotate':
      return matrix.rotate((x * 180) / Math.PI);
    case 'transform':
      return matrix.multiply(given());
    case 'setTransform':
      return onScreen.multiply(given());
    case 'resetTransform':
    case 'reset':
      return onScreen;
    default:
      return matrix;
  }
}
