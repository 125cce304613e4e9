import type { Pen } from './pen';
import type { Trace } from './tracer';
import type { Track } from './tracks';

export const TRACK_COLOURS = { past: '#b9c6dc', future: '#ff7eb6', ghost: '#c9b3ff' };

/** Farther than this in one frame is a jump, such as a wrap round the edge. */
const LEAP = 60;

function pathOf(tracks: Track[], isWanted: (frame: number) => boolean): Path2D {
  const path = new Path2D();
  for (const track of tracks) {
    let before: Track[number] | undefined;
    for (const point of track.filter(({ frame }) => isWanted(frame))) {
      const { x, y } = point;
      if (before && Math.hypot(x - before.x, y - before.y) < LEAP) path.lineTo(x, y);
      else path.moveTo(x, y);
      before = point;
    }
  }
  return path;
}

const widthFor = (tracks: Track[]): number => (tracks.length > 8 ? 0.8 : 2);

export function drawTrails(pen: Pen, { tracks, now }: Trace): void {
  const width = widthFor(tracks);
  const [past, future] = [
    pathOf(tracks, (frame) => frame <= now),
    pathOf(tracks, (frame) => frame >= now),
  ];
  pen.ctx.globalAlpha = 0.6;
  pen.stroke(past, TRACK_COLOURS.past, width * 0.75);
  pen.ctx.globalAlpha = 1;
  pen.stroke(future, TRACK_COLOURS.future, width, [5, 5]);
}

export function drawGhost(pen: Pen, { tracks, now }: Trace): void {
  const width = widthFor(tracks);
  pen.ctx.globalAlpha = 0.55;
  pen.stroke(
    pathOf(tracks, () => true),
    TRACK_COLOURS.ghost,
    width,
  );
  pen.ctx.globalAlpha = 0.9;
  const places = tracks.flatMap((track) => track.find(({ frame }) => frame === now) ?? []);
  pen.rings(places, tracks.length > 8 ? 5 : 9, TRACK_COLOURS.ghost, 1.5);
  pen.ctx.globalAlpha = 1;
}
