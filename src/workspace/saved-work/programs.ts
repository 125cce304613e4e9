import type { Files } from '../../core/program';
import { newWork, type Work } from '../../core/work';
import { playgroundText } from '../../i18n/playground';
import { preference, setPreference } from '../../ui/storage/preferences';
import { assetIds, keepAsset } from './assets';
import type { BrowserStore } from './browser-store';

declare global {
  interface WindowEventMap {
    /** Names a program that is about to be opened. A page that opens it itself cancels this. */
    'fledge:open-program': CustomEvent<string>;
  }
}

/** A program's files, and its assets as data URLs by name. */
interface Sources {
  files: Files;
  assets: Record<string, string>;
}

/** Begins the key of a record that holds only what a game from a link has stored. */
export const PLAYED_PREFIX = 'played/';

/** The program that the playground opens with at first. The others are `playground/<id>`. */
export const FIRST_PROGRAM = 'playground';
export const LONGEST_TITLE = 60;

export const isProgram = ({ task }: Work): boolean => task.split('/')[0] === FIRST_PROGRAM;

export const titleOf = (work?: Work): string => work?.title || playgroundText().firstTitle;

/** Where a program's picture is kept among the assets. */
export const pictureIdOf = (key: string): string => `picture/${key}`;

/** The latest first. */
export async function allPrograms(store: BrowserStore): Promise<Work[]> {
  const works = await store.all();
  return works.filter(isProgram).sort((a, b) => b.savedAt - a.savedAt);
}

export function lastProgram({ learner }: BrowserStore): string {
  return preference(`last-program/${learner}`) ?? FIRST_PROGRAM;
}

export function setLastProgram({ learner }: BrowserStore, key: string): void {
  setPreference(`last-program/${learner}`, key);
}

export function tidyTitle(typed: string): string {
  return [...typed.normalize().replace(/\s+/g, ' ').trim()].slice(0, LONGEST_TITLE).join('');
}

/** Stores the assets, and gives the files with a stub for each. */
export async function keepSources(store: BrowserStore, { files, assets }: Sources): Promise<Files> {
  const stubs = Object.entries(assets).map(([name, url]) => keepAsset(store, name, url));
  return [
    ...files.filter(({ name }) => !Object.hasOwn(assets, name)),
    ...(await Promise.all(stubs)),
  ];
}

/** Adds a program, numbering its title if that is taken, and gives its key. */
export async function addProgram(
  store: BrowserStore,
  wanted: string,
  sources: Sources,
): Promise<string> {
  const taken = new Set((await allPrograms(store)).map(titleOf));
  let title = tidyTitle(wanted);
  for (let number = 2; taken.has(title); number++) title = `${tidyTitle(wanted)} ${number}`;
  const files = await keepSources(store, sources);
  const key = `${FIRST_PROGRAM}/${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  await store.update(key, () => ({ ...newWork(key, files, files), title, edited: true }));
  setLastProgram(store, key);
  return key;
}

/** Erases a program, with its picture and the assets that nothing else has. Says whether it could. */
export async function eraseProgram(store: BrowserStore, key: string): Promise<boolean> {
  const works = await store.all();
  const kept = new Set(assetIds(works.filter(({ task }) => task !== key)));
  return store.erase([key], [pictureIdOf(key), ...assetIds(works).filter((id) => !kept.has(id))]);
}
