import type { Box, Outline, Point } from '../../core/drawing';
import { type Matrix, project } from '../../core/matrix';

export function corners(matrix: Matrix, [x = 0, y = 0, width = 0, height = 0]: number[]): Point[] {
  return [
    project(matrix, x, y),
    project(matrix, x + width, y),
    project(matrix, x + width, y + height),
    project(matrix, x, y + height),
  ];
}

export function boxOf(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function contains(outer: Box, inner: Box): boolean {
  const slack = 0.5;
  return (
    outer.left <= inner.left + slack &&
    outer.top <= inner.top + slack &&
    outer.right >= inner.right - slack &&
    outer.bottom >= inner.bottom - slack
  );
}

export function outlineOf(
  kind: Outline['kind'],
  points: Point[],
  matrix: Matrix,
  box: Box = boxOf(points),
): Outline {
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return {
    kind,
    x: kind === 'polygon' ? mean('x') : box.left + width / 2,
    y: kind === 'polygon' ? mean('y') : box.top + height / 2,
    left: box.left,
    top: box.top,
    right: box.right,
    bottom: box.bottom,
    width,
    height,
    radius: Math.max(width, height) / 2,
    points,
    angle: Math.atan2(matrix.b, matrix.a),
    origin: { x: matrix.e, y: matrix.f },
  };
}
