/** Three or four bytes each still fit the 255 that file systems allow. */
const MOST_CHARACTERS = 50;

/** A name that every system takes, from people's own words. It never leads into another folder. */
export function fileName(words: string[], extension: string): string {
  const plain = ['Fledge', ...words]
    .map((word) =>
      word
        .normalize()
        .replace(/[\p{C}\s<>:"/\\|?*.%~]+/gu, ' ')
        .trim(),
    )
    .filter(Boolean)
    .join(' - ');
  return `${[...plain].slice(0, MOST_CHARACTERS).join('').trim()}.${extension}`;
}
