import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { TYPE_OPTIONS } from '../../core/type-options';

/** The text of each of TypeScript's libraries that a program is checked against, by file name. */
export function typeLibraries(): Record<string, string> {
  const { resolve } = createRequire(import.meta.url);
  const names = new Set(TYPE_OPTIONS.lib);
  const libraries: Record<string, string> = {};
  for (const name of names) {
    const text = readFileSync(resolve(`typescript/lib/${name}`), 'utf8');
    libraries[name] = text;
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g))
      names.add(`lib.${other}.d.ts`);
  }
  return libraries;
}
