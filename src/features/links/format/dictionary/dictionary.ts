// The JSON files here are part of the format. Pages may be appended, but to change one character of
// what is there would break links already sent.
import { strToU8 } from 'fflate';
import keyPages from './key-pages.json' with { type: 'json' };
import outline from './outline.json' with { type: 'json' };

/** A page's number is one byte. Page 0 is the outline, and code pages count up from 1 to this. */
export const FIRST_KEY_PAGE = 200;

const codePages = async (): Promise<string[]> => (await import('./code-pages')).default;

/** The pages that are worth trying for a link. One with no code never needs the code pages. */
export async function pagesFor(hasCode: boolean): Promise<number[]> {
  const [first, pages] = hasCode ? [1, await codePages()] : [FIRST_KEY_PAGE, keyPages];
  return [0, ...pages.map((_, index) => first + index)];
}

/**
 * Deflate looks back only 32 kB, less than the course's code, so the dictionary has pages. Each adds
 * to the outline one lesson's code, or the keys of a later course. Nothing if there is no such page.
 */
export async function dictionary(page: number): Promise<Uint8Array | undefined> {
  const added = await addedBy(page);
  return added === undefined ? undefined : strToU8(outline.join('') + added);
}

async function addedBy(page: number): Promise<string | undefined> {
  if (page === 0) return '';
  return page >= FIRST_KEY_PAGE ? keyPages[page - FIRST_KEY_PAGE] : (await codePages())[page - 1];
}
