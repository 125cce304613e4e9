/** The most characters, of keys and values together, that a program's `localStorage` holds. */
export const MOST_STORED = 1_000_000;
/** The most files that the page offers at one time. */
export const MOST_FILES = 20;
export const LARGEST_FILE_MB = 50;

/** What the keys of `StartOptions.storage` begin with. */
export const LOCAL = 'localStorage:';
export const SESSION = 'sessionStorage:';

export function charactersIn(items: Iterable<[string, string]>): number {
  return [...items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
}
