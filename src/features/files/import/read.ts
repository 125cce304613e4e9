import { lookup } from 'mrmime';
import { exceedsAssetLimit, LARGEST_LIBRARY_MB } from '../../../core/asset-limits';
import { dataUrlOf } from '../../../core/data-url';
import type { P5Major } from '../../../core/extras';
import { isPage, isScriptName, ORDER_FILE } from '../../../core/file-kinds';
import { chosenMajor, majorIn, p5PartAt, withMajor } from '../../../core/p5-version';
import { baseName } from '../../../core/paths';
import type { Files, SourceFile } from '../../../core/program';
import { fileCount, MOST_FILES, refusal } from '../../../core/program-limits';
import type { Dropped } from '../../../ui/dropped-files';
import { CODE, type Entry, entriesOf } from './entries';
import { openExported } from './exported';
import { addOnsLast, looksLikeLibrary } from './libraries';
import { Refusal } from './refusal';
import { Remarks } from './remarks';
import { withoutStockCopies } from './stock-copies';

/** A program outside any store. */
export interface Sources {
  files: Files;
  /** Data URLs by file name, with libraries in the order in which they run. */
  assets: Record<string, string>;
}

export interface Reading extends Sources {
  remarks: Remarks;
  /** Whether it is a page that Fledge exported, whose scripts are in order already. */
  isExported: boolean;
}

export const DATA = /\.(json|geojson|csv|tsv|txt|md|xml|obj|mtl|glsl|vert|frag|[vf]s)$/i;
/** Data longer than this is kept as an asset, and not shown in a tab. */
const LONGEST_DATA_TAB = 20_000;
const MOST_DATA_TABS = 30;

/** Turns what was dropped or chosen into files and assets. Throws `Refusal`. */
export async function readSources(dropped: Dropped[]): Promise<Reading> {
  const remarks = new Remarks();
  const tabs = new Map<string, SourceFile>();
  const assets = new Map<string, string>();
  const libraries: SourceFile[] = [];
  const undecoded: Entry[] = [];
  let major: P5Major | undefined;
  let isExported = false;

  for (const entry of await entriesOf(dropped, remarks)) {
    const { name, bytes } = entry;
    const header = p5Header(entry);
    if (header !== undefined) {
      if (p5PartAt(name) === 'core') major = majorIn(header);
      remarks.add('ownP5', name);
    } else if (!CODE.test(name) && !DATA.test(name) && name !== ORDER_FILE) {
      assets.set(name, assetOf(name, bytes));
    } else {
      const text = textOf(bytes);
      if (text === undefined) undecoded.push(entry);
      else if (looksLikeLibrary({ name, text })) libraries.push({ name, text });
      else {
        const exported = isPage({ name, text }) ? openExported({ name, text }) : undefined;
        isExported ||= exported !== undefined;
        for (const file of exported?.files ?? [{ name, text }]) {
          if (tabs.has(file.name)) remarks.add('repeated', file.name);
          tabs.set(file.name, file);
        }
        for (const each of Object.entries(exported?.assets ?? {})) assets.set(...each);
      }
    }
  }

  const keepApart = ({ name, text }: SourceFile): void => {
    tabs.delete(name);
    assets.set(name, assetOf(name, new TextEncoder().encode(text)));
  };
  for (const library of addOnsLast(libraries)) {
    if (library.text.length > LARGEST_LIBRARY_MB * 2 ** 20) {
      throw new Refusal('libraryTooLarge', library.name);
    }
    keepApart(library);
    remarks.add('library', library.name);
  }
  for (const file of isExported ? [] : dataWithoutTabs([...tabs.values()])) {
    keepApart(file);
    remarks.add('dataWithoutTab', file.name);
  }
  let files: Files = [...tabs.values()];
  for (const { name, bytes } of undecoded) {
    if (isNeededAsText(name, files)) throw new Refusal('notUtf8', name);
    if (DATA.test(name)) assets.set(name, assetOf(name, bytes));
    remarks.add(DATA.test(name) ? 'keptNotUtf8' : 'leftOutNotUtf8', name);
  }
  if (major === 2 && !chosenMajor(files)) files = withMajor(files, major);
  if (fileCount(files) + assets.size === 0) throw new Refusal('nothing');
  const sources = await withoutStockCopies({ files, assets: Object.fromEntries(assets) });
  requireWithinLimits(sources);
  return { ...sources, remarks, isExported };
}

export function requireWithinLimits({ files, assets }: Sources): void {
  const urls = Object.values(assets);
  if (fileCount(files) + urls.length > MOST_FILES) throw new Refusal('tooManyFiles');
  if (refusal(files)) throw new Refusal('tooLarge');
  if (exceedsAssetLimit(urls)) throw new Refusal('assetsTooLarge');
}

export const hasCode = ({ files }: Pick<Sources, 'files'>): boolean =>
  files.some((file) => isPage(file) || isScriptName(file.name));

export const assetOf = (name: string, bytes: Uint8Array): string =>
  dataUrlOf(bytes, lookup(name) ?? 'application/octet-stream');

/** Nothing if it is not UTF-8. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 with no BOM can pass for UTF-8 that is full of these.
    return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

/** The start of a copy of p5 or of its add-ons, which Fledge has its own of. */
function p5Header({ name, bytes }: Entry): string | undefined {
  if (!p5PartAt(name)) return undefined;
  const header = new TextDecoder().decode(bytes.subarray(0, 200));
  return /^\s*\/\*.*p5/.test(header) || bytes.length > 100_000 ? header : undefined;
}

/** The long data files, or all of them if they would crowd out the code. */
function dataWithoutTabs(files: Files): Files {
  const data = files.filter(({ name }) => DATA.test(name));
  const long = new Set(data.filter(({ text }) => text.length > LONGEST_DATA_TAB));
  const isCrowded =
    data.length - long.size > MOST_DATA_TABS || refusal(files.filter((file) => !long.has(file)));
  return isCrowded ? data : [...long];
}

/** Whether a file that is not UTF-8 spoils the whole, as a note beside a program does not. */
function isNeededAsText(name: string, others: Files): boolean {
  if (DATA.test(name)) return !hasCode({ files: others });
  const page = others.find((file) => /^index\.html?$/i.test(file.name));
  return !page?.text.match(/<script/i) || others.some(({ text }) => text.includes(baseName(name)));
}
