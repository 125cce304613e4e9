import type { Project } from './venues';

/** Where the page's parts are. Each fills a square of a 100-pixel grid. */
export const PLACES = {
  start: { x: 50, y: 50 },
  name: { x: 150, y: 50 },
  label: { x: 250, y: 50 },
  tick: { x: 350, y: 50 },
  slider: { x: 50, y: 150 },
  cancels: { x: 150, y: 150 },
  captures: { x: 250, y: 150 },
  canvas: { x: 150, y: 250 },
  overBehind: { x: 350, y: 350 },
};

const square = (name: keyof typeof PLACES, more = '') =>
  `id="${name}" style="left:${PLACES[name].x - 50}px;top:${PLACES[name].y - 50}px;${more}"`;

const PAGE = `<!doctype html>
<style>
  body { margin: 0; user-select: none; -webkit-user-select: none; touch-action: none }
  [style] { position: absolute; box-sizing: border-box; width: 100px; height: 100px; margin: 0 }
  canvas { display: block }
</style>
<body id="body">
<button ${square('start', 'z-index:10')}>Start</button>
<canvas id="canvas" width="400" height="400" tabindex="0"></canvas>
<div ${square('overBehind', 'z-index:-1')}></div>
<input ${square('name', '-webkit-user-select:text')}>
<label ${square('label')} for="tick">Tick</label>
<input ${square('tick')} type="checkbox">
<input ${square('slider')} type="range">
<div ${square('cancels')} tabindex="0"></div>
<div ${square('captures')}></div>
<script src="script.js"></script>`;

const SCRIPT = `
var n = 0;
var entries = [];
(function count() { n++; requestAnimationFrame(count); })();

const byId = (id) => document.getElementById(id);
const pointerIds = [];
// A copy cannot be trusted, and has none of the parts that only one browser adds.
const LEFT_OUT = /^([A-Z]|moz|range|(explicitO|o)riginalTarget|isTrusted|timeStamp|sourceCapabilities)/;
function plain(value) {
  if (value === window) return 'window';
  if (value instanceof Node) return value.id || value.nodeName;
  if (typeof value !== 'object' || value === null) return value;
  if ('item' in value) return Array.from(value, plain);
  const fields = {};
  for (const name in value) {
    if (!LEFT_OUT.test(name) && typeof value[name] !== 'function') fields[name] = plain(value[name]);
  }
  return fields;
}
function note(event) {
  if (event.target === window || !window.isLogging) return;
  const entry = { is: event.constructor.name, ...plain(event), active: plain(document.activeElement) };
  if (event.pointerId > 1) entry.pointerId = (pointerIds.indexOf(event.pointerId) + 1 || pointerIds.push(event.pointerId)) + 1;
  entry.shift = event.getModifierState?.('Shift');
  if (/input|change|click/.test(event.type) && 'checked' in event.target) entry.checked = event.target.checked;
  if (/^(input|change)/.test(event.type)) entry.value = event.target.value;
  entries.push(entry);
}
const types = ['focusin', 'focusout', 'touchstart', 'touchmove', 'touchend', 'touchcancel'];
for (const name in window) {
  if (/^on(pointer(?!raw)|mouse(?!wheel)|key|\\w*click|contextmenu|wheel|\\w+pointercapture|(before)?input|change|focus|blur)/.test(name))
    types.push(name.slice(2));
}
for (const type of new Set(types)) addEventListener(type, note, true);

// The log begins after a first click, which gives a frame the focus that a bare page starts with.
addEventListener('click', () => { window.isLogging = true; });
for (const type of ['contextmenu', 'wheel']) addEventListener(type, (event) => event.preventDefault(), { passive: false });
for (const type of ['pointerdown', 'touchstart', 'keydown']) byId('cancels').addEventListener(type, (event) => event.preventDefault());
byId('captures').addEventListener('pointerdown', (event) => event.target.setPointerCapture(event.pointerId));
byId('start').addEventListener('click', () => byId('canvas').focus());
`;

/** A page that keeps in `entries` every field of every event that it is given. */
export const EVENT_LOG: Project = { 'index.html': PAGE, 'script.js': SCRIPT };
