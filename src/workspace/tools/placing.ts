import type { Point } from '../../core/drawing';
import type { Selection } from '../../core/look';
import { type Matrix, project } from '../../core/matrix';
import type { Trace } from './tracer';

// From a program's own coordinates to the canvas, for one that has moved, turned or scaled its origin.

function placed<T extends Point>(point: T, matrix: Matrix): T {
  return { ...point, ...project(matrix, point.x, point.y) };
}

export function placedTrace(trace: Trace, viewpoint: DOMMatrix): Trace {
  if (trace.source === 'shapes' || viewpoint.isIdentity) return trace;
  const tracks = trace.tracks.map((track) => track.map((point) => placed(point, viewpoint)));
  return { ...trace, tracks };
}

export function placedSelection(selection: Selection, viewpoint: DOMMatrix): Selection {
  const { position, velocity, acceleration, sight, neighbours, forces } = selection;
  const { a, b, c, d } = viewpoint;
  const turning = { a, b, c, d, e: 0, f: 0 };
  return {
    ...selection,
    position: placed(position, viewpoint),
    velocity: velocity && placed(velocity, turning),
    acceleration: acceleration && placed(acceleration, turning),
    sight: sight && sight * Math.hypot(a, b),
    neighbours: neighbours?.map((neighbour) => placed(neighbour, viewpoint)),
    forces: forces.map((force) => ({ ...force, vector: placed(force.vector, turning) })),
  };
}
