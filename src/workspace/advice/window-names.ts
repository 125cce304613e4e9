/**
 * How the window treats a global variable that has one of its names.
 * - `fixed`: only `var` can declare it, and it keeps its own value.
 * - `readOnly`: as a `var`, it keeps its own value.
 * - `text`: as a `var`, it turns whatever it is given into a string.
 * - `handler`: as a `var`, it turns all but objects and functions into `null`.
 * - `free`: it holds what it is given, but as a `var` it starts with the window's value.
 */
export type Ownership = 'fixed' | 'readOnly' | 'text' | 'handler' | 'free';

const IN_EVERY_BROWSER: [Ownership, RegExp][] = [
  ['fixed', /^(window|document|location|top|undefined|NaN|Infinity)$/],
  ['readOnly', /^(history|closed|navigator|localStorage|sessionStorage)$/],
  ['text', /^(name|status)$/],
];

/** Browsers differ in their other names, and add more, so the learner's own window is asked. */
export function ownershipOf(name: string): Ownership | undefined {
  const [known] = IN_EVERY_BROWSER.find(([, names]) => names.test(name)) ?? [];
  if (known) return known;
  const property = Object.getOwnPropertyDescriptor(globalThis, name);
  if (!property) return undefined;
  // Firefox's `fullScreen` has a setter, which does nothing for a page.
  if ((!property.set && !property.writable) || name === 'fullScreen') return 'readOnly';
  return property.set && /^on[a-z]/.test(name) ? 'handler' : 'free';
}
