/** FNV-1a. It only has to notice a change, and must work where `crypto.subtle` is missing. */
export function hashOfText(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text)
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}
