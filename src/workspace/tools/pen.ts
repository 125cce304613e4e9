import type { Point } from '../../core/drawing';

/** A dark edge round every line, so that it shows on any background. */
const CASING = '#101b2db0';

/** The marks that overlays are made of. */
export class Pen {
  constructor(readonly ctx: CanvasRenderingContext2D) {}

  stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    const { ctx } = this;
    ctx.setLineDash(dash);
    for (const [strokeStyle, lineWidth] of [
      [CASING, width + 1.4],
      [colour, width],
    ]) {
      Object.assign(ctx, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
      ctx.stroke(path);
    }
  }

  rings(centres: Point[], radius: number, colour: string, width: number, dash?: number[]): void {
    const path = new Path2D();
    for (const { x, y } of centres) {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, Math.PI * 2);
    }
    this.stroke(path, colour, width, dash);
  }

  arrow(from: Point, vector: Point, scale: number, colour: string, width: number): void {
    const length = Math.hypot(vector.x, vector.y) * scale;
    if (!(length > 1)) return;
    const tip = { x: from.x + vector.x * scale, y: from.y + vector.y * scale };
    const [angle, head] = [Math.atan2(vector.y, vector.x), Math.min(7, length / 2)];
    const path = new Path2D();
    path.moveTo(from.x, from.y);
    path.lineTo(tip.x, tip.y);
    for (const side of [-0.5, 0.5]) {
      path.moveTo(tip.x, tip.y);
      path.lineTo(tip.x - head * Math.cos(angle + side), tip.y - head * Math.sin(angle + side));
    }
    this.stroke(path, colour, width);
  }
}
