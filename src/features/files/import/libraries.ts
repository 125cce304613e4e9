import { baseName } from '../../../core/paths';
import type { Files, SourceFile } from '../../../core/program';

/** Anything shorter may well be a pupil's own, whatever its name or folder. */
const SHORTEST_PLAIN = 20_000;

const FOLDER =
  /(^|\/)(libs?|library|libraries|vendors?|third[-_]?party|externals?|node_modules)\//i;
const KNOWN_NAME =
  /^(matter|planck|box2d\w*|cannon|p2|three|pixi|phaser|kaboom|kaplay|konva|fabric|paper|howler|tone|gsap|anime|d3|jquery|lodash|ml5|p5\.?\w+|toxiclibs|dat\.gui|lil-gui)([.@-].*)?\.m?js$/i;
const OWN_NAME = /^(\w+\/)?(main|sketch|game|script|app)\.m?js$/i;
/** A licence in the opening comment, or a wrapper for other module systems. */
const PUBLISHED = /\/\*!|@license|\bMIT Licen[cs]e|\bdefine\.amd\b/i;

function isMinified(text: string): boolean {
  const longLines = text.split('\n').filter((line) => line.length > 1000);
  // A level or a picture may be one long line too, but has no functions in it.
  const code = longLines.filter((line) => line.split(/function\b|=>|\)\{/).length > 10).join('');
  return code.length > text.length / 2;
}

/** Whether a script seems to be someone else's published work. */
export function looksLikeLibrary({ name, text }: SourceFile): boolean {
  if (!/\.m?js$/i.test(name)) return false;
  if (/[.-]min\.m?js$/i.test(name) || isMinified(text)) return true;
  if (OWN_NAME.test(name)) return false;
  const signs = [
    FOLDER.test(name),
    KNOWN_NAME.test(baseName(name)),
    PUBLISHED.test(text.slice(0, 3000)),
  ].filter(Boolean);
  return signs.length >= (text.length < SHORTEST_PLAIN ? 2 : 1);
}

/** Whether Files offers to make a script a library. */
export const couldBeLibrary = (file: SourceFile): boolean =>
  looksLikeLibrary(file) || (/\.m?js$/i.test(file.name) && file.text.length >= SHORTEST_PLAIN);

/** An add-on names the library that it builds on and is smaller, so it comes after it. */
export function addOnsLast(libraries: Files): Files {
  if (libraries.length < 2) return libraries;
  const stemOf = (name: string): string =>
    /^[a-z\d]*/.exec(baseName(name).toLowerCase())?.[0] ?? '';
  const stems = new Set(libraries.map(({ name }) => stemOf(name)).filter(Boolean));
  const anyStem = new RegExp(`\\b(?:${[...stems].join('|')})\\b`, 'gi');
  const ranked = libraries.map((file) => {
    const named = new Set(file.text.match(anyStem)?.map((word) => word.toLowerCase()));
    return { file, rank: named.add(stemOf(file.name)).size };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank || b.file.text.length - a.file.text.length)
    .map(({ file }) => file);
}
