// Which of the browser's names and methods are kept for a sandbox's own code.

/** No program can declare or replace these. `host` is the tools' parameter. */
export const FIXED = new Set(
  'window document location top undefined NaN Infinity arguments host'.split(' '),
);

/** These change as a program runs, throw when read early, or must not be held where it could look. */
export const LIVE = new Set([
  ...'innerWidth innerHeight outerWidth outerHeight devicePixelRatio event'.split(' '),
  ...'scrollX scrollY pageXOffset pageYOffset screenX screenY localStorage sessionStorage'.split(
    ' ',
  ),
  ...'caches indexedDB Worker SharedWorker RTCPeerConnection'.split(' '),
]);

const WITH_STATICS = /^(Array|ArrayBuffer|JSON|Math|Number|Object|Promise|Reflect|String)$/;

/** `Math.random` is left out, as each run puts its own there. */
export function isKeptStatic(owner: string, name: string): boolean {
  return WITH_STATICS.test(owner) && name !== 'prototype' && `${owner}.${name}` !== 'Math.random';
}

const LANGUAGE = [Array, String, Number, Function, Map, Set, WeakMap, Promise];

/**
 * The classes whose prototypes are given aliases. `RegExp` is not among them, since V8 slows every
 * regular expression once its prototype has been added to.
 */
export const ALIASED_CLASSES = [
  ...LANGUAGE.map(({ name }) => name),
  ...['EventTarget', 'Event', 'Element', 'Document'],
];

/** The methods that are called by their aliases. The page's are those that a run cannot go without. */
export const ALIASED_METHODS = new Set([
  ...LANGUAGE.flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
  ...['addEventListener', 'removeEventListener', 'dispatchEvent'],
  ...['preventDefault', 'stopPropagation', 'stopImmediatePropagation', 'composedPath'],
  ...[
    'createElement',
    'append',
    'remove',
    'closest',
    'matches',
    'getAttribute',
    'getBoundingClientRect',
  ],
  ...[
    'querySelector',
    'querySelectorAll',
    'getElementsByTagName',
    'elementFromPoint',
    'getAnimations',
  ],
]);

/** `<img name="head">` would hide `document.head`. */
export const ALIASED_PARTS = new Set(['head', 'body']);

export const ALIAS_PREFIX = '$_';

/** The variable that holds a copy of each global's own members. */
export const STATICS = '$$$';
