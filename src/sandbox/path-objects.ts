import { PATH_CALLS, type PathCall } from '../core/draw-log-format';
import { intercept } from './intercept';

export interface PathObject {
  calls: PathCall[];
  /** False if it also holds a copy of another path, or SVG's path data. */
  isComplete: boolean;
}

let known: WeakMap<object, PathObject> | undefined;

/** How each `Path2D` was built, for those made since the first call. */
export function trackPathObjects(): WeakMap<object, PathObject> {
  if (known) return known;
  const paths = new WeakMap<object, PathObject>();
  window.Path2D = new Proxy(Path2D, {
    construct(Real, args, subclass) {
      const made = Reflect.construct(Real, args, subclass);
      paths.set(made, { calls: [], isComplete: args.length === 0 });
      return made;
    },
  });
  for (const method of PATH_CALLS) {
    intercept(Path2D.prototype, method, (path, args) =>
      paths.get(path)?.calls.push([method, args]),
    );
  }
  intercept(Path2D.prototype, 'addPath', (path) => {
    const tracked = paths.get(path);
    if (tracked) tracked.isComplete = false;
  });
  known = paths;
  return paths;
}
