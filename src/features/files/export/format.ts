import { hashOf } from '../../../core/work';

// An exported page marks what Fledge added with `data-fledge`. Its last element holds the
// program's files as they were written, and in `seal` a checksum of the rest, to notice an edit.

export const EXPORT_VERSION = 1;

export const SOURCE_BLOCK = /<script type="application\/json" data-fledge="source">(.*)<\/script>/;

/** Blind to what editors change when they only open and save a file. */
export function checksumOf(html: string): string {
  return hashOf([{ name: '', text: html.replace(SOURCE_BLOCK, '').replace(/\s+/g, ' ').trim() }]);
}

/** JSON that is safe inside a script element, and stays on one line. */
export function jsonForScript(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const htmlOf = (parsed: Document): string =>
  `<!doctype html>\n${parsed.documentElement.outerHTML}\n`;
