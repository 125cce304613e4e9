// The one pass over built HTML, for what is known only once Astro has written every file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stamp } from '../../core/site-files';
import { filesIn } from '../files-in';
import type { ChunkImports } from './first-load';
import type { ImportMaps } from './words';

export interface BuiltSite {
  build: string;
  /** With a slash at each end. */
  base: string;
  imports: ChunkImports;
  importMaps: ImportMaps;
}

/** How the layout begins a page. An import map must come before any script or preload. */
const OPENING = /<html( lang="(\w+)"[^>]*>\s*<head>\s*<meta charset="utf-8">)/;
const SCRIPT = /<script type="module" src="[^"]*(_astro\/[^"]+)"/g;
const ISLAND = / (?:component|renderer)-url="[^"]*(_astro\/[^"]+)"/g;

export function finishPages(folder: string, site: BuiltSite): void {
  for (const name of filesIn(folder).filter((each) => each.endsWith('.html'))) {
    const path = join(folder, name);
    const html = readFileSync(path, 'utf8');
    if (!OPENING.test(html))
      throw new Error(`${name} does not begin as ui/layouts/Page.astro does.`);
    writeFileSync(path, finished(html, site));
  }
}

/** Adds the build's id, the import map for the page's language, and preloads for its scripts. */
function finished(html: string, { build, base, imports, importMaps }: BuiltSite): string {
  return html.replace(OPENING, (_, opening: string, language: string) => {
    const words = importMaps.get(language) ?? {};
    const needed = [...html.matchAll(SCRIPT)].flatMap(([, file = '']) => imports.get(file) ?? []);
    for (const [, file = ''] of html.matchAll(ISLAND)) {
      needed.push(file, ...(imports.get(file) ?? []));
    }
    return [
      `<html ${stamp(build)}${opening}`,
      `<script type="importmap">${JSON.stringify({ imports: words })}</script>`,
      // An import map does not apply to preloads, so those are given the file's own address.
      ...[...new Set(needed)].map(
        (file) => `<link rel="modulepreload" href="${words[file] ?? base + file}">`,
      ),
    ].join('');
  });
}
