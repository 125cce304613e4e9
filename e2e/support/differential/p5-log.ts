import { readFileSync } from 'node:fs';
import { P5_ADDRESS, type Project } from './venues';

const source = (path: string) => readFileSync(`node_modules/${path}`, 'utf8');

const eventsPart = {
  1: () => /@module Events.*?@module Image/s.exec(source('p5/lib/p5.js'))[0],
  2: () =>
    ['pointer', 'keyboard', 'acceleration']
      .map((name) => source(`p5-2/dist/events/${name}.js`))
      .join(),
};
/** These are called by a sketch, and not by p5. */
const NO_CALLBACK = /^(keyIsDown|\w+PointerLock|set\w+Threshold)$/;

/** The callbacks and variables in the Events part of p5's own reference. */
export function p5Reference(major: 1 | 2) {
  const text = eventsPart[major]();
  const names = (pattern: RegExp) => [
    ...new Set([...text.matchAll(pattern)].map(([, name]) => name)),
  ];
  return {
    callbacks: names(/@method (\w+)/g).filter((name) => !NO_CALLBACK.test(name)),
    // The orientation is the window's shape, which a frame does not share.
    variables: names(/@property \{.*?\} ([a-z]\w+)/g).filter(
      (name) => name !== 'deviceOrientation',
    ),
  };
}

/**
 * A sketch that keeps in `entries` each callback, with every input variable, and each change to them
 * between frames. What depends on where frames fall is left out `forFingers`, whose events a
 * browser spreads over several.
 */
export function p5Log(major: 1 | 2, form: 'function' | 'const', forFingers = false): Project {
  const { callbacks, variables } = p5Reference(major);
  const read = variables.filter((name) => !(forFingers && /^(pmouse|pwin|moved)/.test(name)));
  const declare = (name: string, body: string) =>
    form === 'const'
      ? `const ${name} = (event) => { ${body} };`
      : `function ${name}(event) { ${body} }`;
  const script = `
var n = 0;
var entries = [];
let isLogging = false;
let last;
const state = () => JSON.stringify({ ${read.map((name) => `${name}: window.${name}`).join(', ')}, up: keyIsDown(UP_ARROW), shift: keyIsDown(SHIFT) },
  (name, value) => (name === 'id' ? undefined : value));
addEventListener('contextmenu', (event) => event.preventDefault());
addEventListener('wheel', (event) => event.preventDefault(), { passive: false });
addEventListener('keyup', () => { isLogging = true; });
${declare('setup', 'createCanvas(400, 400);')}
${declare('draw', `n++; if (isLogging && ${!forFingers} && last !== state()) entries.push('draw ' + (last = state()));`)}
${callbacks.map((name) => declare(name, `if (isLogging) entries.push('${name} ' + event?.type + ' ' + event?.delta + ' ' + state());`)).join('\n')}`;
  return {
    'index.html': `<!doctype html><style>body{margin:0}canvas{display:block;touch-action:none}</style><script src="${P5_ADDRESS[major]}"></script><script src="sketch.js"></script><body></body>`,
    'sketch.js': script,
  };
}
