import { isLibrary, isScript, ORDER_FILE, pageOf } from './file-kinds';
import { type Files, mainFile, type SourceFile } from './program';

/**
 * A program's scripts and libraries in the order in which they run, unless a page's tags say
 * otherwise. With no order file, libraries come first and the main script last.
 */
export function scriptsInOrder(files: Files): SourceFile[] {
  const own = files.filter(isScript);
  const last = pageOf(files) ? undefined : mainFile(own);
  const listed = files.find(({ name }) => name === ORDER_FILE)?.text.split('\n') ?? [];
  const places = new Map(listed.map((name, place) => [name, place]));
  const placeOf = (file: SourceFile): number =>
    places.get(file.name) ?? listed.length + (file === last ? 1 : 0);
  return [...files.filter(isLibrary), ...own].sort((a, b) => placeOf(a) - placeOf(b));
}
