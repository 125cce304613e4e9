import { lookup } from 'mrmime';
import { dataUrlOf } from '../../../core/data-url';
import type { P5Major } from '../../../core/extras';
import { isPage, isScriptName } from '../../../core/file-kinds';
import { chosenMajor, majorIn, p5PartAt, withMajor } from '../../../core/p5-version';
import type { Files } from '../../../core/program';
import { refusal } from '../../../core/program-limits';
import type { Dropped } from '../../../ui/dropped-files';
import { type Entry, entriesOf } from './entries';
import { openExported } from './exported';
import { MOST_ASSETS_MB, Refusal } from './refusal';

/** A program outside any store. */
export interface Sources {
  files: Files;
  /** Data URLs by file name. */
  assets: Record<string, string>;
}

const CODE = /\.(m?[jt]s|html?|css)$/i;
const DATA = /\.(json|geojson|csv|tsv|txt|md|xml|obj|mtl|glsl|vert|frag|[vf]s)$/i;
/** Data longer than this is kept as an asset, and not shown in a tab. */
const LONGEST_DATA_TAB = 20_000;

/** Turns what was dropped or chosen into files and assets. Throws `Refusal`. */
export async function readSources(dropped: Dropped[]): Promise<Sources> {
  const sources: Sources = { files: [], assets: {} };
  let major: P5Major | undefined;
  for (const entry of await entriesOf(dropped)) {
    const header = libraryHeader(entry);
    if (header !== undefined) {
      if (p5PartAt(entry.name) === 'core') major = majorIn(header);
      continue;
    }
    const { files, assets } = sourcesIn(entry);
    sources.files = [...sources.files.filter(({ name }) => name !== entry.name), ...files];
    Object.assign(sources.assets, assets);
  }
  if (major === 2 && !chosenMajor(sources.files)) sources.files = withMajor(sources.files, major);
  if (sources.files.length + Object.keys(sources.assets).length === 0) throw new Refusal('nothing');
  requireWithinLimits(sources);
  return sources;
}

export function requireWithinLimits({ files, assets }: Sources): void {
  const stubs = Object.keys(assets).map((name) => ({ name, text: ' '.repeat(32) }));
  const refused = refusal([...files, ...stubs]);
  if (refused) throw new Refusal(refused.kind === 'tooManyFiles' ? 'tooManyFiles' : 'tooLarge');
  const characters = Object.values(assets).reduce((sum, url) => sum + url.length, 0);
  if (characters * 0.75 > MOST_ASSETS_MB * 2 ** 20) throw new Refusal('assetsTooLarge');
}

export const hasCode = ({ files }: Sources): boolean =>
  files.some((file) => isPage(file) || isScriptName(file.name));

/** The start of a copy of p5 or of its add-ons, which Fledge has its own of. */
function libraryHeader({ name, bytes }: Entry): string | undefined {
  if (!p5PartAt(name)) return undefined;
  const header = new TextDecoder().decode(bytes.subarray(0, 200));
  return /^\s*\/\*.*p5/.test(header) || bytes.length > 100_000 ? header : undefined;
}

function sourcesIn({ name, bytes }: Entry): Sources {
  const asset = (content: Uint8Array): Sources => ({
    files: [],
    assets: { [name]: dataUrlOf(content, lookup(name) ?? 'application/octet-stream') },
  });
  if (!CODE.test(name) && !DATA.test(name)) return asset(bytes);
  const file = { name, text: textOf(name, bytes) };
  if (DATA.test(name) && file.text.length > LONGEST_DATA_TAB)
    return asset(new TextEncoder().encode(file.text));
  return (isPage(file) && openExported(file)) || { files: [file], assets: {} };
}

function textOf(name: string, bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 with no BOM can pass for UTF-8 that is full of these.
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch {
    // Refused below.
  }
  throw new Refusal('notUtf8', name);
}
