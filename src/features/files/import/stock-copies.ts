import { stockUsedBy } from '../../../core/stock';
import type { Sources } from './read';

/**
 * An export holds the stock files that its program uses. Opened again, they go back to being the
 * stock's, and so cost a link nothing. One that differs, or cannot be compared, is kept.
 */
export async function withoutStockCopies({ files, assets }: Sources): Promise<Sources> {
  const copies = new Set<string>();
  const compare = async (name: string): Promise<void> => {
    const { siteStockFile } = await import('../../../compiler/site-stock');
    if ((await siteStockFile(name)) === assets[name]) copies.add(name);
  };
  await Promise.allSettled(
    stockUsedBy(files)
      .filter((name) => name in assets)
      .map(compare),
  );
  return {
    files,
    assets: Object.fromEntries(Object.entries(assets).filter(([name]) => !copies.has(name))),
  };
}
