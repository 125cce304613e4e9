// Names that the build, the server, the page and the service worker must agree on.

/** `lesson.json` becomes `lesson.<build>.json`. */
export const stampedName = (path: string, build: string): string =>
  path.replace(/\.json$/, `.${build}.json`);

/** Whether a path's name changes whenever its content does. */
export const isPermanent = (path: string): boolean =>
  /(^|\/)_astro\/|\.[\da-f]{12}\.json$/.test(path);

/** The attribute on `<html>` that says which build a page belongs to. */
export const stamp = (build: string): string => `data-build="${build}"`;

/** Holds the permanent files of every build. Several sites may share an origin, hence `base`. */
export const filesCache = (base: string): string => `fledge files ${base}`;

/** With a build's id after it, names the cache of that build's pages. */
export const pagesCachePrefix = (base: string): string => `fledge pages ${base} `;
