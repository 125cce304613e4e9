import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The little that a journey needs of a browser which Playwright cannot drive. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Clicks, with the pointer, the first element that an XPath finds. */
  click(xpath: string): Promise<void>;
  /** Presses keys together, and lets them go. */
  press(...keys: Key[]): Promise<void>;
  type(text: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export type Key = 'Control' | 'Meta' | 'Escape' | 'Home' | 'ArrowRight' | 'a';

export const WINDOW = { width: 1366, height: 768 };

/** The path of the first of these commands that is installed. */
export function findCommand(names: string[], packages: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (found) return found;
  throw new Error(`${names[0]} is not on the PATH. Install it: sudo apt-get install ${packages}`);
}
