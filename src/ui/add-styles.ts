const added = new Set<string>();

/**
 * Adds a sheet that was imported `?inline`, once. A plain import would put it into every page that
 * may fetch the code. It goes first, so that the page's own sheets still outrank it.
 */
export function addStyles(css: string): void {
  if (added.has(css)) return;
  added.add(css);
  document.head.prepend(Object.assign(document.createElement('style'), { textContent: css }));
}
