import p5v2 from 'fledge:p5v2-address';
import p5Sound from 'p5/lib/addons/p5.sound.min.js?url';
import type { LibraryName } from '../core/extras';
import { siteStockFile } from './site-stock';
import { withLibraries } from './with-libraries';
import type { Compilation } from './worker/compile';

const fetched = new Map<LibraryName, string>();

/** Rejects if the library cannot be fetched. The next call tries again. */
export async function siteLibrary(name: LibraryName): Promise<string> {
  if (name === 'extras') return (await import('fledge:sandbox-extras')).default;
  let code = fetched.get(name);
  if (!code) {
    const response = await fetch({ p5v2, p5Sound }[name]);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    code = await response.text();
    fetched.set(name, code);
  }
  return code;
}

export const withSiteLibraries = (compilation: Compilation): Promise<Compilation> =>
  withLibraries(compilation, siteLibrary, siteStockFile);
