/** Whether a path leads to another site. */
export const isOutside = (path: string): boolean => /^\s*(https?:)?\/\//i.test(path);

/** Whether a path is meant for one of the program's own files. */
export const isLocal = (path: string): boolean => !/^\s*([a-z][\w+.-]*:|\/\/|#|$)/i.test(path);

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The name of the file that `path` means when the file called `from` says it. */
export function resolvePath(path: string, from = ''): string {
  const url = new URL(path.replaceAll('\\', '/'), `http://program/${encodeURI(from)}`);
  const escaped = url.pathname.slice(1).replace(/%(?![\da-f]{2})/gi, '%25');
  try {
    return decodeURIComponent(escaped).normalize();
  } catch {
    return path;
  }
}

/** Files are often dropped without their folders, so the last part of a path is enough. */
export function findName(names: string[], path: string, from = ''): string | undefined {
  if (!isLocal(path)) return undefined;
  const wanted = resolvePath(path, from);
  const leaf = (name: string): string => baseName(name).toLowerCase();
  return names.find((name) => name === wanted) ?? names.find((name) => leaf(name) === leaf(wanted));
}
