// FNV-1a, which notices accidents and works where `crypto.subtle` is missing. Anyone can forge it.
// Released formats fix two ways of feeding it text, which differ only outside the basic plane.

function fnv1a(text: string, unit: 'codePointAt' | 'charCodeAt'): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    const value = text[unit](index) ?? 0;
    if (value > 0xffff) index++;
    hash = Math.imul(hash ^ value, 0x01000193);
  }
  return hash >>> 0;
}

/** Over code points. It is in drafts, assets' ids, exported pages and translations. */
export function hashOfText(text: string): string {
  return fnv1a(text, 'codePointAt').toString(36);
}

/** Over UTF-16 units. It is in links and in a review's results. */
export function checksum(text: string): number {
  return fnv1a(text, 'charCodeAt');
}

/** The lowest `width` digits of a whole number, in base 36. */
export function digits(value: number, width: number): string {
  return value.toString(36).padStart(width, '0').slice(-width);
}
