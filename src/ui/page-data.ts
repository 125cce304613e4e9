/** Reads the JSON that the build put in the page's `<script id="…" type="application/json">`. */
export function pageData<T>(id: string): T {
  return JSON.parse(element(`#${id}`).textContent ?? '');
}

/** An element that the page's own markup is known to have. */
export function element<T extends HTMLElement = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}
