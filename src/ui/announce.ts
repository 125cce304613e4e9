/** Long enough for any screen reader to have taken the words. */
const KEPT_MS = 10_000;

let region: HTMLElement | undefined;

/** A live region is only watched if it was in the page before its words were. */
export function prepareAnnouncements(): HTMLElement {
  if (region) return region;
  region = Object.assign(document.createElement('div'), { className: 'visually-hidden' });
  region.setAttribute('aria-live', 'polite');
  return document.body.appendChild(region);
}

/** Has a screen reader say the words once, whichever pane is showing. */
export function announce(words: string): void {
  const line = Object.assign(document.createElement('p'), { textContent: words });
  prepareAnnouncements().append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
