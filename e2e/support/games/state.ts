import type { Project } from '../differential/venues';

const scriptsOf = (files: Project): string =>
  Object.entries(files)
    .flatMap(([name, text]) => (name.endsWith('.js') ? text : []))
    .join('\n');

/** The names that a game's scripts declare at their top level. */
const variablesOf = (files: Project): string[] =>
  [...scriptsOf(files).matchAll(/^(?:let|const|var) ([\w, ]+)/gm)].flatMap(([, names]) =>
    names.match(/\w+/g),
  );

/** An expression for all that a game holds and shows, as JSON. */
export const wholeState = (files: Project) => `JSON.stringify(
  {
    variables: { ${variablesOf(files)} },
    markup: document.body.innerHTML,
    fields: [...document.querySelectorAll('input')].map((field) => field.value),
    pictures: [...document.querySelectorAll('canvas')].map((each) => each.toDataURL()),
    stored: ${/localStorage/.test(scriptsOf(files)) ? '{ ...localStorage }' : null},
  },
  (_, value) => {
    if (value instanceof HTMLMediaElement) return [value.currentTime, value.paused, value.ended];
    if (value instanceof Image) return value.naturalWidth;
    if (value instanceof Element) return value.outerHTML;
    if (!window.p5) return value;
    if (value instanceof p5.Vector) return [value.x, value.y];
    if (value instanceof p5.Image) return value.width;
    return p5.SoundFile && value instanceof p5.SoundFile ? value.duration() : value;
  },
)`;
