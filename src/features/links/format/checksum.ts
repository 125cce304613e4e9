/** FNV-1a over UTF-16 units. It catches accidents; anyone can forge it. */
export function checksum(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** The lowest `width` digits of a whole number, in base 36. */
export function digits(value: number, width: number): string {
  return value.toString(36).padStart(width, '0').slice(-width);
}
