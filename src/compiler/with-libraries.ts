import type { LibraryLoader, StockLoader } from '../core/extras';
import type { Compilation } from './worker/compile';

/** Data URLs by name. */
export async function loadStock(
  names: string[],
  load: StockLoader,
): Promise<Record<string, string>> {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await load(name)])));
}

/** Puts the libraries and stock files that a program needs into it, so that any sandbox can run it. */
export async function withLibraries(
  compilation: Compilation,
  loadLibrary: LibraryLoader,
  loadStockFile: StockLoader,
): Promise<Compilation> {
  if ('problems' in compilation || !compilation.program.extras) return compilation;
  const { extras, ...program } = compilation.program;
  const [libraries, stock] = await Promise.all([
    Promise.all(extras.needs.map(loadLibrary)).catch(() => undefined),
    loadStock(extras.stockNames, loadStockFile).catch(() => undefined),
  ]);
  if (libraries && stock)
    return { program: { ...program, extras: { ...extras, libraries, stock } } };
  const lacksP5 = !libraries && extras.needs.length > 1;
  return { problems: [{ kind: lacksP5 ? 'p5Blocked' : 'extrasBlocked' }] };
}
