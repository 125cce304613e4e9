// Where a drawing call paints, given a context in the state that the call found.
import type { Point } from '../../core/drawing';
import type { PaintCall } from './paint-log';

type Painting = OffscreenCanvasRenderingContext2D;

/** The box of a call that paints no path, as a path. */
function boxOf(painting: Painting, { operation, args }: PaintCall): Path2D {
  const [source, ...numbers] = args as [ImageData, ...number[]];
  let box = args as number[];
  if (operation.endsWith('Text')) {
    const [x = 0, y = 0] = numbers;
    const ink = painting.measureText(String(source));
    const [left, top] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
    box = [
      x - left,
      y - top,
      left + ink.actualBoundingBoxRight,
      top + ink.actualBoundingBoxDescent,
    ];
  } else if (operation.includes('Image')) {
    box = numbers.length > 2 ? numbers.slice(-4) : [...numbers, source?.width, source?.height];
  }
  const [x = 0, y = 0, width = 0, height = 0] = box;
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}

/** Whether it is a background: a box that reaches across the whole canvas. */
export function covers(painting: Painting, call: PaintCall): boolean {
  const { width, height } = painting.canvas;
  return [1, -1].every(
    (way) =>
      touches(painting, call, { x: (width + way * (width - 2)) / 2, y: 1 }, 0) &&
      touches(painting, call, { x: (width + way * (width - 2)) / 2, y: height - 1 }, 0),
  );
}

/** Whether it paints within `reach` pixels of a point on the canvas. */
export function touches(
  painting: Painting,
  call: PaintCall,
  { x, y }: Point,
  reach: number,
): boolean {
  const { operation, args } = call;
  const given = args[0] instanceof Path2D ? args[0] : undefined;
  const path = operation === 'fill' || operation === 'stroke' ? given : boxOf(painting, call);
  const isOutline = operation === 'stroke' || operation === 'strokeRect';
  if (!isOutline && reach === 0) {
    return path ? painting.isPointInPath(path, x, y) : painting.isPointInPath(x, y);
  }
  const { lineWidth } = painting;
  const { a, b } = painting.getTransform();
  painting.lineWidth = lineWidth + (2 * reach) / Math.hypot(a, b);
  const isOn = path ? painting.isPointInStroke(path, x, y) : painting.isPointInStroke(x, y);
  painting.lineWidth = lineWidth;
  return isOn;
}
