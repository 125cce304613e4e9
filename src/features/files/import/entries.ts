import { LARGEST_ASSET_MB, MOST_ASSETS_MB } from '../../../core/asset-limits';
import { ORDER_FILE } from '../../../core/file-kinds';
import { baseName } from '../../../core/paths';
import { MOST_BYTES, MOST_FILES } from '../../../core/program-limits';
import type { Dropped } from '../../../ui/dropped-files';
import { type Member, membersOf } from '../../../ui/zip/members';
import { namedFiles } from '../../../ui/zip/names';
import { Refusal } from './refusal';
import type { Remarks } from './remarks';

/** One file as it was given, or as it was in a zip. */
export interface Entry {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A file that has not been read yet. */
interface Listed {
  name: string;
  size: number;
  isGuessed?: boolean;
  read(): Promise<Entry['bytes']>;
}

export const CODE = /\.(m?[jt]s|html?|css)$/i;
/** Room for p5, and for an exported page, which has assets as text and libraries twice. */
const MOST_READ = 3 * MOST_ASSETS_MB * 1e6;
/** What systems and tools leave in a folder, as far as the part of the path that shows it. */
const CLUTTER =
  /(?:^|\/)((?:\.[^/]*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(?:\/|$)|[^/]*\.(?:(?:[cm]?js|css|ts)\.map|d\.ts)$)/i;
/** p5, its add-ons and the order file may come as well, and are not counted. */
const MOST_UNCOUNTED = 7;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Opens zips, drops clutter, and takes off the folder that a program is in. Throws `Refusal`. */
export async function entriesOf(dropped: Dropped[], remarks: Remarks): Promise<Entry[]> {
  const listed = await listAll(dropped);
  const clutterIn = ({ name }: Listed): string | undefined =>
    CLUTTER.exec(name.replace(ORDER_FILE, ''))?.[1];
  const wanted = listed.filter((file) => !clutterIn(file));
  requireSmallEnough(wanted);
  const contents = new Map<Listed, Entry['bytes']>();
  for (const file of wanted) contents.set(file, await file.read());

  const clutter = listed.filter(clutterIn);
  const isNamed = packageFilesIn(contents);
  const packaged = clutter.filter(isNamed);
  requireSmallEnough([...wanted, ...packaged]);
  for (const file of packaged) contents.set(file, await file.read());
  for (const file of clutter) if (!isNamed(file)) remarks.add('leftOut', clutterIn(file) ?? '');

  const names = [...contents.keys()].map(({ name }) => name);
  // A folder of pictures keeps its name, which the open program may use.
  const start = names.some((name) => CODE.test(name)) ? sharedFolder(names).length : 0;
  const entries = new Map<string, Entry>();
  for (const [file, bytes] of contents) {
    const name = file.name.slice(start);
    if (file.isGuessed && /[^ -~]/.test(name)) remarks.add('guessedName', name);
    if (entries.has(name)) remarks.add('repeated', name);
    entries.set(name, { name, bytes });
  }
  return [...entries.values()];
}

async function listAll(dropped: Dropped[]): Promise<Listed[]> {
  const given = dropped.map(
    ({ path, file }): Listed => ({
      name: path.normalize(),
      size: file.size,
      read: async () =>
        new Uint8Array(
          await file.arrayBuffer().catch(() => {
            throw new Refusal('unreadable', path);
          }),
        ),
    }),
  );
  // A zip in a folder of other things, such as an old copy, is just one of its files.
  const zips = new Set(
    given.filter(({ name }) => isZip(name) && (given.length === 1 || !name.includes('/'))),
  );
  requireSmallEnough([...zips], true);
  const lists: Listed[][] = [];
  for (const file of given) lists.push(zips.has(file) ? unzip(file, await file.read()) : [file]);
  return lists.flat();
}

/** Refuses by count and size alone, before anything is read or inflated. */
function requireSmallEnough(files: Listed[], areZips = false): void {
  if (files.length > MOST_FILES + MOST_UNCOUNTED) throw new Refusal('tooManyFiles');
  const large = files.find(
    ({ name, size }) => size > LARGEST_ASSET_MB * 2 ** 20 && !CODE.test(name),
  );
  if (large && !areZips) throw new Refusal('assetTooLarge', large.name);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_READ) {
    throw new Refusal('assetsTooLarge');
  }
}

function unzip({ name: zipName }: Listed, bytes: Uint8Array): Listed[] {
  const unlessDamaged = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch {
      throw new Refusal('damagedZip', zipName);
    }
  };
  const members = unlessDamaged(() => membersOf(bytes));
  return unlessDamaged(() => namedFiles(members, () => codeIn(members))).map((member) => ({
    ...member,
    read: async () => unlessDamaged(member.read),
  }));
}

/** As much of a zip's code as a program can have, smallest first, which leaves libraries last. */
function codeIn(members: Member[]): string {
  const decoder = new TextDecoder();
  const isCode = ({ name }: Member): boolean => {
    const path = typeof name === 'string' ? name : decoder.decode(name);
    return (CODE.test(path) || /\.json$/i.test(path)) && !/node_modules|__MACOSX/.test(path);
  };
  let room = 2 * MOST_BYTES;
  return members
    .filter(isCode)
    .sort((a, b) => a.size - b.size)
    .map((member) => {
      room -= member.size;
      return room < 0 ? '' : decoder.decode(member.read());
    })
    .join('\n');
}

/** Tells the files in `node_modules` that the program's code names. */
function packageFilesIn(contents: Map<Listed, Uint8Array>): (file: Listed) => boolean {
  const paths = new Set(
    [...contents].flatMap(([{ name, size }, bytes]) =>
      CODE.test(name) && size <= MOST_BYTES
        ? (new TextDecoder().decode(bytes).match(/node_modules\/[^\s"'`)>?#]+/g) ?? [])
        : [],
    ),
  );
  return ({ name }) => paths.has(name.slice(name.indexOf('node_modules/')));
}

function sharedFolder([first = '', ...others]: string[]): string {
  let folder = first.slice(0, first.length - baseName(first).length);
  for (const name of others) {
    while (!name.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  }
  return folder;
}
