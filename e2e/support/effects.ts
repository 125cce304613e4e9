import type { WorkspacePage } from './workspace-page';

/** Prints the keys that it hears. */
export const HEARS_KEYS =
  "addEventListener('keydown', ({ key }) => key.length === 1 && console.log('key ' + key));";

/**
 * A loop that ends after so many real seconds. A file's date is the one clock that stays real. It
 * is read seldom, since clearing up a million files would hold the thread for longer than the loop.
 */
export const busyFor = (seconds: number) => `const now = () => new File([], '').lastModified;
const end = now() + ${seconds * 1000};
for (let turn = 1; turn % 1e6 > 0 || now() < end; turn++);
document.querySelector('canvas').getContext('2d').fillRect(9, 9, 99, 99);
console.log('finished');`;

export const notes = ({ page }: WorkspacePage) => page.locator('.run-notes');
