// The JSON files here are part of format 1. Pages may be appended, but to change one character of
// what is there would break links already sent.
import { strToU8 } from 'fflate';
import outline from './outline.json' with { type: 'json' };

const codePages = async (): Promise<string[]> => (await import('./code-pages')).default;

export async function pageCount(): Promise<number> {
  return 1 + (await codePages()).length;
}

/**
 * Deflate looks back only 32 kB, less than the course's code, so the dictionary has pages.
 * Page 0 is the outline of the course, and each later one adds the code of one lesson.
 */
export async function dictionary(page: number): Promise<Uint8Array> {
  const code = page === 0 ? '' : ((await codePages())[page - 1] ?? '');
  return strToU8(outline.join('') + code);
}
