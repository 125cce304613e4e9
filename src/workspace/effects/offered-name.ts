/** With an ending, four bytes each still fit the 255 that file systems allow. */
const MOST_CHARACTERS = 56;
const LONGEST_READ = 2000;

/** For a name that has no ending, as a browser would give it one. */
const ENDINGS: Record<string, string> = {
  'image/png': '.png',
  'image/jpeg': '.jpg',
  'image/gif': '.gif',
  'image/webp': '.webp',
  'image/svg+xml': '.svg',
  'text/plain': '.txt',
  'text/csv': '.csv',
  'application/json': '.json',
  'video/webm': '.webm',
};

/** A program's name for a file, as one that leads into no folder and hides nothing, ending included. */
export function offeredName(given: string, type: string): string {
  const plain = given
    .slice(-LONGEST_READ)
    .normalize()
    .replace(/\p{C}/gu, '')
    .replace(/[\\/:*?"<>|]/g, '_')
    .replace(/\s+/g, ' ')
    .replace(/[. ]+$/, '');
  const ending = /\.\w{1,12}$/.exec(plain)?.[0];
  const stem = plain.slice(0, plain.length - (ending?.length ?? 0)).replace(/^[. ]+/, '');
  const usual = Object.entries(ENDINGS).find(([known]) => type.startsWith(known))?.[1];
  return ([...stem].slice(0, MOST_CHARACTERS).join('') || 'download') + (ending ?? usual ?? '');
}
