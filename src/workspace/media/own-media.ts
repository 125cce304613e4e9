// A learner's own pictures and sounds, which are assets like any other in their draft.
import { lookup } from 'mrmime';
import { exceedsAssetLimit, LARGEST_ASSET_MB } from '../../core/asset-limits';
import { dataUrlOf } from '../../core/data-url';
import { isAsset } from '../../core/file-kinds';
import type { Files } from '../../core/program';
import { fileCount, MOST_FILES } from '../../core/program-limits';
import type { Task } from '../../core/task';
import type { Dropped } from '../../ui/dropped-files';
import { assetsIn, keepAsset } from '../saved-work/assets';
import { FIRST_PROGRAM } from '../saved-work/programs';
import type { Workspace } from '../workspace';
import { kindOfType, type MediaFile } from './media-file';

/** Why files were not added. Nothing has changed. */
export interface Refused {
  reason:
    | 'notMedia'
    | 'unreadable'
    | 'assetTooLarge'
    | 'assetsTooLarge'
    | 'tooManyFiles'
    | 'programLeft';
  file: string;
}

export interface Added {
  names: string[];
  /** Those that took the place of a file, which is now in the history. */
  replaced: string[];
}

/** Rejects if this browser cannot show or play the bytes. */
export type Decoder = (
  kind: MediaFile['kind'],
  url: string,
  bytes: ArrayBuffer,
) => Promise<unknown>;

const decodeInBrowser: Decoder = (kind, url, bytes) =>
  kind === 'picture'
    ? Object.assign(new Image(), { src: url }).decode()
    : new OfflineAudioContext(1, 1, 8000).decodeAudioData(bytes);

/** Other steps' programs are the lesson's, and a shared one is not kept. */
export const takesOwnMedia = ({ key, project }: Task): boolean =>
  project !== undefined || key.split('/')[0] === FIRST_PROGRAM;

/** A name that can stand between quotes, and in an address, as it is. */
const plainName = (path: string): string =>
  path
    .normalize()
    .replace(/[\\:*?"'`<>|#%\p{C}]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[. ]+/, '');

/** Adds all of the files to the open draft, or none. */
export async function addOwnMedia(
  workspace: Workspace,
  chosen: Dropped[],
  decode = decodeInBrowser,
): Promise<Added | Refused> {
  const { store } = workspace;
  const draft = workspace.draft.peek();
  const coming = new Map(chosen.map(({ path, file }) => [plainName(path), file]));
  const staying = (): Files => workspace.files.peek().filter(({ name }) => !coming.has(name));
  if (fileCount(staying()) + coming.size > MOST_FILES) return { reason: 'tooManyFiles', file: '' };

  const kept = Object.values(await assetsIn(staying(), store));
  const urls = new Map<string, string>();
  for (const [name, file] of coming) {
    const url = await read(name, file, decode);
    if (typeof url !== 'string') return url;
    urls.set(name, url);
    if (exceedsAssetLimit([...kept, ...urls.values()]))
      return { reason: 'assetsTooLarge', file: name };
  }
  const stubs = await Promise.all([...urls].map(([name, url]) => keepAsset(store, name, url)));
  if (!draft || draft !== workspace.draft.peek()) return { reason: 'programLeft', file: '' };

  const texts = new Set(stubs.map(({ name, text }) => name + text));
  const replaced = workspace.files
    .peek()
    .filter(({ name, text }) => coming.has(name) && !texts.has(name + text));
  workspace.replace([...staying(), ...stubs], 'replaced');
  if (replaced.length === 0) workspace.notice.value = undefined;
  return { names: [...coming.keys()], replaced: replaced.map(({ name }) => name) };
}

async function read(name: string, file: Blob, decode: Decoder): Promise<string | Refused> {
  const type = lookup(name) ?? file.type;
  const kind = kindOfType(type);
  if (!kind) return { reason: 'notMedia', file: name };
  if (file.size > LARGEST_ASSET_MB * 2 ** 20) return { reason: 'assetTooLarge', file: name };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { reason: 'unreadable', file: name };
  const url = dataUrlOf(new Uint8Array(bytes), type);
  return decode(kind, url, bytes).then(
    () => url,
    () => ({ reason: 'notMedia', file: name }),
  );
}

export const isOwnMedia = (files: Files, name: string): boolean =>
  files.some((file) => file.name === name && isAsset(file));

/** The draft that had it goes into the history. */
export function removeOwnMedia(workspace: Workspace, name: string): void {
  workspace.replace(
    workspace.files.peek().filter((file) => file.name !== name),
    'replaced',
  );
}
