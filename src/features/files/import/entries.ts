import { unzipSync } from 'fflate';
import { p5PartAt } from '../../../core/p5-version';
import { MOST_FILES } from '../../../core/program-limits';
import type { Dropped } from '../../../ui/dropped-files';
import { LARGEST_ASSET_MB, MOST_ASSETS_MB, Refusal } from './refusal';

/** One file as it was given, or as it was in a zip. */
export interface Entry {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Room for a program's assets written out as text, as an exported page has them, and for p5. */
const MOST_READ = 2 * MOST_ASSETS_MB * 1e6;
/** What systems and tools leave in a folder. */
const IGNORED_FILE =
  /(^|\/)(\.[^/]*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(\/|$)|\.(map|d\.ts)$|\/$/i;
/** p5 and its add-ons may come as well, and are not counted. */
const MOST_LIBRARIES = 6;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Opens zips, drops clutter, and takes off the folder that everything is in. Throws `Refusal`. */
export async function entriesOf(dropped: Dropped[]): Promise<Entry[]> {
  const wanted = dropped.filter(({ path }) => !IGNORED_FILE.test(path));
  const loose = new SizeLimits();
  for (const { path, file } of wanted) loose.add(path, file.size);
  const unzipped = new SizeLimits();
  const entries: Entry[] = [];
  for (const { path, file } of wanted) {
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Refusal('unreadable', path);
    });
    const entry = { name: path, bytes: new Uint8Array(buffer) };
    entries.push(...(isZip(path) ? unzip(entry, unzipped) : [entry]));
  }
  return withoutSharedFolder(entries.map((entry) => ({ ...entry, name: entry.name.normalize() })));
}

/** Refuses by count and size alone, before anything is read or inflated. */
class SizeLimits {
  private files = 0;
  private bytes = 0;

  add(name: string, size: number): void {
    this.bytes += size;
    if (++this.files > MOST_FILES + MOST_LIBRARIES) throw new Refusal('tooManyFiles');
    const mayBeLarger = isZip(name) || /\.(html?|m?[jt]s|css)$/i.test(name) || p5PartAt(name);
    if (size > LARGEST_ASSET_MB * 2 ** 20 && !mayBeLarger) throw new Refusal('assetTooLarge', name);
    if (this.bytes > MOST_READ) throw new Refusal('assetsTooLarge');
  }
}

function unzip({ name: zipName, bytes }: Entry, limits: SizeLimits): Entry[] {
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (IGNORED_FILE.test(pathIn(name))) return false;
        limits.add(name, originalSize);
        return true;
      },
    });
    return Object.entries(files).map(([name, content]) => ({
      name: decodedName(pathIn(name), zipName),
      bytes: content as Entry['bytes'],
    }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('damagedZip', zipName);
  }
}

const pathIn = (name: string): string => name.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');

/** A name that its zip does not mark as UTF-8, as macOS leaves them, arrives a byte to a character. */
function decodedName(name: string, zipName: string): string {
  if (/[^ -\xff]/.test(name) || !/[\x80-\x9f]|[\x80-\xff]{2}/.test(name)) return name;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(
      Uint8Array.from(name, (each) => each.charCodeAt(0)),
    );
  } catch {
    throw new Refusal('nameNotUtf8', zipName);
  }
}

function withoutSharedFolder(entries: Entry[]): Entry[] {
  const folder = /^[^/]+\//.exec(entries[0]?.name ?? '')?.[0];
  if (!folder || !entries.every(({ name }) => name.startsWith(folder))) return entries;
  return withoutSharedFolder(
    entries.map((entry) => ({ ...entry, name: entry.name.slice(folder.length) })),
  );
}
