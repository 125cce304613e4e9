import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { dataUrlOf } from '../../core/data-url';
import type { LibraryName } from '../../core/extras';
import { stockTypeOf } from '../../core/stock-names';
import { PACKAGE_ROOT } from '../paths';
import { sandboxScript } from './sandbox/scripts';

const { resolve } = createRequire(join(PACKAGE_ROOT, 'package.json'));

/** p5 2 does not export its own build for browsers, so it is found from a file that is exported. */
export const p5v2Path = (): string => join(resolve('p5-2'), '../../lib/p5.min.js');

let extras: Promise<{ code: string }> | undefined;

export async function readLibrary(name: LibraryName): Promise<string> {
  if (name === 'p5v2') return readFile(p5v2Path(), 'utf8');
  if (name === 'p5Sound') return readFile(resolve('p5/lib/addons/p5.sound.min.js'), 'utf8');
  extras ??= sandboxScript('extras');
  return (await extras).code;
}

export const stockPath = (name: string): string => join(PACKAGE_ROOT, 'src/compiler/stock', name);

export async function readStockFile(name: string): Promise<string> {
  return dataUrlOf(await readFile(stockPath(name)), stockTypeOf(name));
}
