import {
  LOGGED_CALLS,
  LOGGED_PROPERTIES,
  PAINT_CALLS,
  PATH_CALLS,
} from '../../core/draw-log-format';

const PLAIN = CanvasRenderingContext2D.prototype;

/**
 * Puts `layer` between one context and its usual methods, or with none takes it away again.
 * Unlike a wrapped method, a layer that has gone costs nothing.
 */
export function setLayer(ctx: CanvasRenderingContext2D | undefined, layer: object = PLAIN): void {
  if (ctx && Object.getPrototypeOf(ctx) !== layer) Object.setPrototypeOf(ctx, layer);
}

export function newLayer(): Record<string, unknown> {
  return Object.create(PLAIN);
}

/** Keeps a context's state up to date, and paints nothing. */
export const NO_PAINT = newLayer();
for (const method of ['beginPath', ...PATH_CALLS, ...PAINT_CALLS, 'putImageData'])
  NO_PAINT[method] = () => {};

/** Does not even keep the state, for a run of which no later frame will be seen. */
export const NO_PAINT_OR_STATE = newLayer();
for (const method of [...LOGGED_CALLS, 'putImageData']) NO_PAINT_OR_STATE[method] = () => {};
for (const property of LOGGED_PROPERTIES) {
  const { get } = Object.getOwnPropertyDescriptor(PLAIN, property) ?? {};
  Object.defineProperty(NO_PAINT_OR_STATE, property, { get, set: () => {} });
}
