import { ASSET_MARK, isAsset } from '../../core/file-kinds';
import type { Files, SourceFile } from '../../core/program';
import { hashOf, type Work } from '../../core/work';
import type { WorkStore } from './store';

// A draft is saved on every keystroke, so it holds only a stub for each asset. The bytes are
// stored once, under an id made from them, and every version that has the stub shares them.

const idOf = (stub: SourceFile): string => stub.text.slice(ASSET_MARK.length);

/** Stores a data URL, and gives the file that stands for it. */
export async function keepAsset(store: WorkStore, name: string, url: string): Promise<SourceFile> {
  const id = `${url.length.toString(36)}-${hashOf([{ name: '', text: url }])}`;
  await store.keepAsset(id, url);
  return { name, text: ASSET_MARK + id };
}

/** Data URLs by file name. An asset that this store lacks, as one from a link, is left out. */
export async function assetsIn(files: Files, store: WorkStore): Promise<Record<string, string>> {
  const urls: Record<string, string> = {};
  for (const stub of files.filter(isAsset)) {
    const url = await store.asset(idOf(stub));
    if (url) urls[stub.name] = url;
  }
  return urls;
}

/** The assets that any version of these needs. */
export function assetIds(works: Work[]): string[] {
  const files = works.flatMap((work) => [
    work.files,
    work.sound,
    ...work.history.map((each) => each.files),
  ]);
  return [...new Set(files.flat().filter(isAsset).map(idOf))];
}
