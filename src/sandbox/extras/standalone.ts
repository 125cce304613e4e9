// Goes into an exported page, where it does for the program what the sandbox did.
import type { StandaloneData } from '../../core/extras';
import { Assets } from '../assets';
import { intercept } from '../intercept';
import { meetLookups } from './finder';
import { serveFiles } from './loading';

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
