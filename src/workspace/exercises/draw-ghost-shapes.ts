import type { Point, Shape } from '../../core/drawing';
import { TRACK_COLOURS } from '../tools/draw-tracks';
import { Pen } from '../tools/pen';

function outlineOf({ kind, filled, x, y, left, top, width, height, points }: Shape): Path2D {
  const path = new Path2D();
  if (kind === 'circle') path.ellipse(x, y, width / 2, height / 2, 0, 0, Math.PI * 2);
  else if (points.length < 2) path.rect(left, top, width, height);
  else for (const point of points) path.lineTo(point.x, point.y);
  if (filled || kind === 'rect') path.closePath();
  return path;
}

/** Each shape faintly in its own colour, with a dashed edge, and dots where it has been. */
export function drawGhostShapes(
  ctx: CanvasRenderingContext2D,
  shapes: Shape[],
  trail: Point[],
): void {
  const pen = new Pen(ctx);
  ctx.globalAlpha = 0.7;
  pen.rings(trail, 0.5, TRACK_COLOURS.ghost, 1.5);
  const edges = new Path2D();
  for (const shape of shapes) {
    ctx.globalAlpha = shape.kind === 'text' ? 0.6 : 0.35;
    ctx.fillStyle = shape.colour === 'gradient' ? TRACK_COLOURS.ghost : shape.colour;
    if (shape.kind === 'text') {
      Object.assign(ctx, { font: shape.font, textAlign: 'center', textBaseline: 'middle' });
      ctx.fillText(shape.text ?? '', shape.x, shape.y);
      continue;
    }
    const outline = outlineOf(shape);
    if (shape.filled) ctx.fill(outline);
    edges.addPath(outline);
  }
  ctx.globalAlpha = 0.9;
  pen.stroke(edges, TRACK_COLOURS.ghost, 1.2, [4, 4]);
}
