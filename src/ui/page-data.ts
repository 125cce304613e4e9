import { stampedName } from '../core/site-files';
import type { Language } from '../i18n/language';
import { address } from './address';

/** Reads the JSON that the build put in the page's `<script id="…" type="application/json">`. */
export function pageData<T>(id: string): T {
  return JSON.parse(element(`#${id}`).textContent ?? '');
}

/** The address of a JSON file from the page's own build, so that no page reads another build's. */
export function dataAddress(path: string, language?: Language): string {
  const { build } = document.documentElement.dataset;
  return address(build ? stampedName(path, build) : path, language);
}

/** An element that the page's own markup is known to have. */
export function element<T extends HTMLElement = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}
