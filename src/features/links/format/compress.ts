import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { MOST_UNPACKED_BYTES } from '../limits';
import { dictionary, pagesFor } from './dictionary/dictionary';

const WINDOW_BYTES = 32_768;
/** Deflate unpacks to a thousand times its size at most, so a slice cannot overshoot far. */
const SLICE_BYTES = 4096;

export class TooLarge extends Error {}
/** The body needs a page that a later release added to the dictionary. */
export class UnknownPage extends Error {}

/** Text as base64url: a byte that names a page of the dictionary, then raw deflate. */
export async function compress(text: string, hasCode: boolean): Promise<string> {
  const bytes = strToU8(text);
  if (bytes.length > MOST_UNPACKED_BYTES) throw new TooLarge();
  const page = await bestPage(bytes.subarray(0, WINDOW_BYTES), await pagesFor(hasCode));
  const packed = deflateSync(bytes, { level: 9, mem: 8, dictionary: await dictionary(page) });
  return btoa(String.fromCharCode(page) + strFromU8(packed, true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

async function bestPage(sample: Uint8Array, pages: number[]): Promise<number> {
  const sizes: number[] = [];
  for (const page of pages) {
    sizes.push(deflateSync(sample, { level: 4, dictionary: await dictionary(page) }).length);
  }
  return pages[sizes.indexOf(Math.min(...sizes))] ?? 0;
}

/**
 * Fetches the page of the dictionary that a body needs, and gives the function that unpacks it.
 * The two are apart so that a failed download is never taken for a damaged link.
 */
export async function expanderFor(body: string): Promise<(isWhole: boolean) => string> {
  // One character over a whole group of four holds no byte.
  const groups = body.length % 4 === 1 ? body.slice(0, -1) : body;
  const bytes = strToU8(atob(groups.replaceAll('-', '+').replaceAll('_', '/')), true);
  const [number = 0] = bytes;
  const page = await dictionary(number);

  return (isWhole) => {
    if (!page) throw new UnknownPage();
    const decoder = new TextDecoder();
    let text = '';
    let size = 0;
    const inflate = new Inflate({ dictionary: page }, (chunk) => {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw new TooLarge();
      text += decoder.decode(chunk, { stream: true });
    });
    for (let at = 1; at < bytes.length; at += SLICE_BYTES) {
      const end = at + SLICE_BYTES;
      inflate.push(bytes.subarray(at, end), isWhole && end >= bytes.length);
    }
    return text;
  };
}
