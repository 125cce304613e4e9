// Goes into an exported page, where it does for the program what the sandbox did.
import type { Lookups } from '../../protocol/extras';
import { Assets } from '../assets';
import { intercept } from '../intercept';
import { meetLookups } from './finder';
import { serveFiles } from './loading';

export interface StandaloneData {
  /** Data URLs by file name. */
  urls: Record<string, string>;
  lookups: Lookups;
  hasDefaultCanvas: boolean;
}

const data: StandaloneData = JSON.parse(
  document.querySelector('[data-fledge="data"]')?.textContent ?? '',
);
const assets = new Assets(data.urls, (path) => console.warn(`404: ${path}`));
assets.install();
serveFiles(assets);

let spare = data.hasDefaultCanvas ? document.querySelector('canvas') : null;
meetLookups(data.lookups, spare);
intercept(HTMLCanvasElement.prototype, 'getContext', (canvas) => {
  if (canvas === spare) spare = null;
});
new MutationObserver(() => {
  if (document.getElementsByTagName('canvas').length > 1) spare?.remove();
}).observe(document.documentElement, { childList: true, subtree: true });
