import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under `folder`, in order, named from there with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
}
