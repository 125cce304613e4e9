import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { PACKAGE_ROOT, readManifest } from '../course/paths';
import { RECORD } from './site-folder';
import { SITE_SOURCES } from './workshop';

/** What the package leaves out, so that a checkout and an installed copy agree. */
const UNPACKED = /^\.|^(node_modules|fixtures)$|\.test\.ts$/;
/** A teacher's folder may hold anything, and only these can reach the site. */
const LESSON_FILE = /\.(md|txt|svg|png|jpe?g|gif|webp)$/i;

/** Changes whenever anything that the site is built from does. */
export function fingerprint(lessons: string): string {
  const { version, dependencies } = readManifest();
  const hash = createHash('sha256').update(JSON.stringify([version, dependencies]));
  const add = (path: string, name: string, wanted: RegExp): void => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && wanted.test(path)) hash.update(`\0${name}\0`).update(readFileSync(path));
    if (!stats?.isDirectory() || existsSync(join(path, RECORD))) return;
    for (const entry of readdirSync(path).sort()) {
      if (!UNPACKED.test(entry)) add(join(path, entry), posix.join(name, entry), wanted);
    }
  };
  for (const name of SITE_SOURCES) add(join(PACKAGE_ROOT, name), name, /./);
  add(lessons, 'lessons', LESSON_FILE);
  return hash.digest('hex');
}
