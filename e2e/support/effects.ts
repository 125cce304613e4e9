import type { WorkspacePage } from './workspace-page';

/** Prints the keys that it hears. */
export const HEARS_KEYS =
  "addEventListener('keydown', ({ key }) => key.length === 1 && console.log('key ' + key));";

/** A loop that ends after so many real seconds. A file's date is the one clock that stays real. */
export const busyFor = (seconds: number) => `const now = () => new File([], '').lastModified;
const end = now() + ${seconds * 1000};
while (now() < end);
document.querySelector('canvas').getContext('2d').fillRect(9, 9, 99, 99);
console.log('finished');`;

export const notes = ({ page }: WorkspacePage) => page.locator('.run-notes');
